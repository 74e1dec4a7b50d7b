// On the page of a night's stage: shows its clock, and brings the player back when it ends.

import { followCalls, leavePage } from "../calls.js";
import { clockText, find } from "../dom.js";
import { gettext } from "../i18n.js";

/** @typedef {{ running: { key: string, leftMs: number | null, shown: { title: string } } | null, places: Record<string, number | null> }} Summary */

const LAST_LOOK_MS = 2500;

/** @param {HTMLElement} clock */
export function followStage(clock) {
  const { code = "", entrant = "", stage } = clock.dataset;
  const text = find("#stage-clock span");
  const goBack = () => leavePage(() => location.replace(`/night/${code}/`));
  let isOver = false;

  /** @param {Summary} summary */
  function show({ running, places }) {
    clock.hidden = false;
    if (isOver) return;
    if (entrant in places && running && running.key === stage) {
      const place = places[entrant];
      const time = running.leftMs === null ? running.shown.title : clockText(running.leftMs);
      const values = { time, place: place ?? 0, count: Object.keys(places).length };
      // A stage that shows its own clock shows its own score too.
      text.textContent =
        place && running.leftMs !== null
          ? gettext("%(time)s · place %(place)s of %(count)s", values)
          : time;
      return;
    }
    isOver = true;
    text.textContent = entrant in places ? gettext("Stage over!") : gettext("You are out.");
    setTimeout(goBack, running ? 0 : LAST_LOOK_MS);
  }

  const socket = followCalls({ path: "/night/socket.io/", query: { room: code, summary: "1" } });
  socket.on("summary", show).on("gone", goBack);
}
