// Keeps the lobby fresh: its counts of players, and what is running for the reader's class.
import { ngettext } from "./i18n.js";
import { guardTaps } from "./taps.js";

const EVERY_MS = 5000;

const events = document.getElementById("class-events");

/** Nothing hangs on the answer, so a failure waits for the next round. @param {string} path */
async function fetchText(path) {
  try {
    const response = await fetch(path, { redirect: "error" });
    return response.ok ? await response.text() : null;
  } catch {
    return null;
  }
}

async function refreshCounts() {
  const text = await fetchText("/hall/playing");
  if (text === null) return;
  const counts = JSON.parse(text);
  for (const badge of document.querySelectorAll("[data-game]")) {
    const count = counts[badge.getAttribute("data-game") ?? ""];
    badge.setAttribute("data-count", count);
    badge.textContent = ngettext("%(count)s playing", "%(count)s playing", count);
  }
}

/** @param {HTMLElement} shown */
async function refreshEvents(shown) {
  const html = await fetchText("/hall/events");
  if (html === null) return;
  const fresh = new DOMParser().parseFromString(html, "text/html").body;
  if (fresh.innerHTML.trim() === shown.innerHTML.trim()) return;
  shown.replaceChildren(...fresh.childNodes);
  // The games have moved up or down.
  guardTaps(document.body);
}

function refresh() {
  if (document.hidden) return;
  void refreshCounts();
  if (events) void refreshEvents(events);
}

setInterval(refresh, EVERY_MS);
document.addEventListener("visibilitychange", refresh);
