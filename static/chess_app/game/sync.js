// Keeps the page in step with the server's clock and with the player's other tabs.
import { watchNetwork } from "../../hall/network.js";
import { HurryWarning } from "./announcer.js";
import { showClock } from "./seats.js";

const TICK_MS = 100;
const POLL_MS = { calm: 10_000, urgent: 1000 };

const otherTabs = new BroadcastChannel("chess");

export const tellOtherTabs = () => otherTabs.postMessage("changed");

/** @param {import("./play.js").Play} play */
export function keepInStep(play) {
  let refreshedAtMs = 0;
  let isRefreshing = false;
  const hurry = new HurryWarning();
  /** @type {(() => void) | null} */
  let stopWatching = null;

  async function refresh() {
    if (isRefreshing) return;
    isRefreshing = true;
    await play.refresh();
    isRefreshing = false;
    refreshedAtMs = performance.now();
  }

  function tick() {
    const { clockMs, state, stalled, isSending, isGone } = play;
    const isWatched = !state.ending && !document.hidden;
    showClock(clockMs);
    // With a clock running, the player must learn of a lost network before they try to move.
    if (isWatched && clockMs !== null) stopWatching ??= watchNetwork();
    else {
      stopWatching?.();
      stopWatching = null;
    }
    if (document.hidden) return;
    if (isWatched) hurry.check(clockMs);
    // Only the server can say that time is up, or that it has stopped the clock for a move.
    const isUrgent = isWatched && !isGone && (clockMs === 0 || stalled || isSending);
    const waitedMs = performance.now() - Math.max(refreshedAtMs, play.sentAtMs);
    if (waitedMs > (isUrgent ? POLL_MS.urgent : POLL_MS.calm)) void refresh();
  }

  setInterval(tick, TICK_MS);
  otherTabs.addEventListener("message", () => play.catchUp());
  document.addEventListener("visibilitychange", refresh);
  addEventListener("focus", refresh);
  tellOtherTabs();
  void refresh();
  tick();
}
