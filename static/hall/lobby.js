// Keeps the lobby fresh: what is running for the reader's classes, and its counts of players.
import { find } from "./dom.js";
import { ngettext } from "./i18n.js";
import { openSocket } from "./socket.js";
import { guardTaps } from "./taps.js";

/** Nothing hangs on the counts, so they are read only when the page is looked at again. */
async function refreshCounts() {
  const response = await fetch("/hall/playing", { redirect: "error" }).catch(() => null);
  if (!response?.ok) return;
  const counts = await response.json();
  for (const badge of document.querySelectorAll("[data-game]")) {
    const count = counts[badge.getAttribute("data-game") ?? ""];
    badge.setAttribute("data-count", count);
    badge.textContent = ngettext("%(count)s playing", "%(count)s playing", count);
  }
}

/** @param {number} classId @param {string} html */
function showEvents(classId, html) {
  const shown = document.querySelector(`[data-class="${classId}"]`);
  const fresh = new DOMParser().parseFromString(html, "text/html").body;
  if (!shown || fresh.innerHTML.trim() === shown.innerHTML.trim()) return;
  shown.replaceChildren(...fresh.childNodes);
  // The games have moved up or down.
  guardTaps(find("main"));
}

document.addEventListener("visibilitychange", () => document.hidden || refreshCounts());
if (document.querySelector("[data-class]")) {
  const options = { path: "/events/socket.io/", query: { classes: "1" } };
  openSocket(options, () => {}).on("class", showEvents);
}
