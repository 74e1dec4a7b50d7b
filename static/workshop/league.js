// A league's page: its table fills as the organiser's browser plays.
import { make } from "../hall/dom.js";
import { startEventPage } from "../hall/events/page.js";
import { drawStandings } from "../hall/events/standings.js";
import { setup } from "../hall/events/state.js";
import { gettext } from "../hall/i18n.js";

/**
 * @typedef {import("../hall/events/state.js").Standing & { interval: [number, number] | null }} Row
 * @typedef {object} League
 * @property {Row[]} standings
 * @property {string} phase
 * @property {number} round
 * @property {number} trialsPlayed
 * @property {number} trialsInAll
 */

/** @param {Row} row @param {number} scale the highest figure of all rows */
function describe({ points, interval, note }, scale) {
  const parts = make("span", {}, note ? make("span", { className: "bad" }, note) : "");
  if (!interval) return parts;
  const [low, high] = interval;
  const bar = make("span", { className: "interval" });
  for (const [name, value] of Object.entries({ low, high, mean: points })) {
    bar.style.setProperty(`--${name}`, `${Math.round((100 * value) / scale)}%`);
  }
  const range = { low: Math.round(low), high: Math.round(high) };
  parts.append(bar, gettext("95% interval: %(low)s to %(high)s", range));
  return parts;
}

startEventPage((/** @type {League & import("../hall/events/state.js").EventState} */ state) => {
  // The server draws what each phase offers, and gives the organiser the trials to play.
  if (state.phase !== setup.state.phase || state.round !== setup.state.round) {
    return location.replace(setup.url);
  }
  const progress = { value: state.trialsPlayed, max: state.trialsInAll };
  Object.assign(document.querySelector("#trials") ?? {}, progress);
  /** @type {Row[]} */
  const rows = state.standings;
  const scale = Math.max(1, ...rows.map(({ points, interval }) => interval?.[1] ?? points));
  drawStandings(state, { describe: (row) => describe(row, scale) });
});
