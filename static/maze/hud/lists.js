// The kill feed and the standings.

import { make } from "../../hall/dom.js";
import { runnerColour } from "../scene/colours.js";

/** @import { Standing } from "../state/session.js" */

const FEED_LINES = 4;
const FEED_MS = 7000;

/** A name in its runner's colour. @param {{id: number, name: string}} runner */
export function nameOf({ id, name }) {
  const element = make("bdi", {}, name);
  element.style.color = runnerColour(id).getStyle();
  return element;
}

/**
 * @param {HTMLElement} feed
 * @param {{id: number, name: string}} killer @param {{id: number, name: string}} victim
 */
export function reportKill(feed, killer, victim) {
  const line = make("li", { className: "panel" }, nameOf(killer), " zapped ", nameOf(victim));
  feed.replaceChildren(...[...feed.children].slice(1 - FEED_LINES), line);
  setTimeout(() => line.remove(), FEED_MS);
}

/** @param {Standing[]} runners @param {number | undefined} ownId */
export function standingRows(runners, ownId) {
  const ranked = [...runners].sort(
    (a, b) => b.wins - a.wins || b.kills - a.kills || a.deaths - b.deaths,
  );
  return ranked.map((runner) => {
    const note = runner.away ? "away" : runner.alive ? "" : "zapped";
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
      ...[runner.wins, runner.kills, runner.deaths].map((n) =>
        make("td", { className: "number" }, n),
      ),
    );
  });
}
