// Decides whether a page listens for its player's games. A lone guest's pages open no socket.

import { followCalls } from "./calls.js";
import { followStage } from "./night/stage-clock.js";

/** Called once, by page.js. */
export function installBanner() {
  const banner = document.getElementById("event-banner");
  // The big screen frames a game's page, perhaps in the browser of an organiser who also plays.
  if (!banner || window.top !== window) return;
  const tabs = new BroadcastChannel("hall.entered");
  if (!("follows" in banner.dataset)) {
    tabs.addEventListener("message", () => followCalls(), { once: true });
    return;
  }
  // The guest may have entered an event since their other tabs were loaded.
  tabs.postMessage("");
  const clock = document.getElementById("stage-clock");
  if (clock) followStage(clock);
  else followCalls();
}
