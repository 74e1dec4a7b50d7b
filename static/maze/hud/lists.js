// The kill feed and the standings.

import { make } from "../../hall/dom.js";
import { gettext, interpolate } from "../../hall/i18n.js";
import { emblem } from "../../hall/teams/sides.js";
import { runnerColour } from "../scene/colours.js";

/** @import { Standing } from "../state/session.js" */
/** @typedef {{id: number, name: string, side?: number}} Named */

export const FEED_LINES = 4;
export const FEED_MS = 7000;

/** A name in its runner's colour. @param {Named} runner */
function nameOf({ id, name, side }) {
  const element = make("bdi", {}, ...(side === undefined ? [] : [emblem(side), " "]), name);
  element.style.color = runnerColour(id, side).getStyle();
  return element;
}

/** @param {Named} killer @param {Named} victim */
export function killLine(killer, victim) {
  const names = { killer: nameOf(killer), victim: nameOf(victim) };
  const parts = interpolate(gettext("%(killer)s zapped %(victim)s"), names);
  return make("li", { className: "panel" }, ...parts);
}

/** @param {HTMLElement} feed @param {Named} killer @param {Named} victim */
export function reportKill(feed, killer, victim) {
  const line = killLine(killer, victim);
  feed.replaceChildren(...[...feed.children].slice(1 - FEED_LINES), line);
  setTimeout(() => line.remove(), FEED_MS);
}

/** @param {Standing} runner */
const pointsOf = (runner) => runner.captures ?? runner.wins;

/** @param {Standing[]} runners @param {number | undefined} ownId */
export function standingRows(runners, ownId) {
  const ranked = [...runners].sort(
    (a, b) =>
      (a.side ?? 0) - (b.side ?? 0) ||
      pointsOf(b) - pointsOf(a) ||
      b.kills - a.kills ||
      a.deaths - b.deaths,
  );
  return ranked.map((runner) => {
    const note = runner.away ? gettext("away") : runner.alive ? "" : gettext("zapped");
    return make(
      "tr",
      { className: runner.id === ownId ? "mine" : "" },
      make(
        "th",
        { scope: "row" },
        nameOf(runner),
        " ",
        make("small", { className: "muted" }, note),
      ),
      ...[pointsOf(runner), runner.kills, runner.deaths].map((n) =>
        make("td", { className: "number" }, n),
      ),
    );
  });
}
