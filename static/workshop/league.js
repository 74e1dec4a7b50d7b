// A league's page: its table fills as the organiser's browser plays.
import { make } from "../hall/dom.js";
import { startEventPage } from "../hall/events/page.js";
import { drawStandings } from "../hall/events/standings.js";
import { setup } from "../hall/events/state.js";
import { gettext, ngettext } from "../hall/i18n.js";
import { recordText } from "./outcomes.js";

/**
 * @typedef {import("../hall/events/state.js").Standing & { interval: [number, number] | null }} Row
 * @typedef {Row & { wins: number, draws: number, losses: number, failureNote: string }} RatedRow
 * @typedef {object} League
 * @property {Row[]} standings
 * @property {RatedRow[]} [house] the house's bots, in a league that is played head to head
 * @property {string} phase
 * @property {number} round
 * @property {number} trialsPlayed
 * @property {number} trialsInAll
 */

/** @param {Row} row @param {number} scale the highest figure of all rows */
function drawInterval({ points, interval }, scale) {
  if (!interval) return [];
  const [low, high] = interval;
  const bar = make("span", { className: "interval" });
  for (const [name, value] of Object.entries({ low, high, mean: points })) {
    bar.style.setProperty(`--${name}`, `${Math.round((100 * value) / scale)}%`);
  }
  const range = { low: Math.round(low), high: Math.round(high) };
  return [bar, gettext("95% interval: %(low)s to %(high)s", range)];
}

/** @param {string} text */
const warning = (text) => (text ? make("span", { className: "bad" }, text) : "");

/** @param {Row} row @param {number} scale */
function describe(row, scale) {
  return make("span", {}, warning(row.note), ...drawInterval(row, scale));
}

/** @param {RatedRow} row @param {number} scale */
function describeRated(row, scale) {
  const games = row.wins + row.draws + row.losses;
  const href = `${setup.url}games/?bot=${row.id}`;
  const link = make("a", { href }, ngettext("%(count)s game", "%(count)s games", games));
  return make(
    "span",
    { className: row.id < 0 ? "rated house" : "rated" },
    make("span", {}, row.note === row.failureNote ? "" : row.note),
    warning(row.failureNote),
    make("span", {}, ...drawInterval(row, scale)),
    games ? make("span", {}, link, " · ", recordText(row)) : "",
  );
}

startEventPage((/** @type {League & import("../hall/events/state.js").EventState} */ state) => {
  // The server draws what each phase offers, and gives the organiser the trials to play.
  if (state.phase !== setup.state.phase || state.round !== setup.state.round) {
    return location.replace(setup.url);
  }
  const progress = { value: state.trialsPlayed, max: state.trialsInAll };
  Object.assign(document.querySelector("#trials") ?? {}, progress);
  /** @type {Row[]} */
  const rows = [...state.standings];
  for (const bot of state.house ?? []) {
    const below = rows.findIndex(({ points }) => points < bot.points);
    rows.splice(below < 0 ? rows.length : below, 0, bot);
  }
  const scale = Math.max(1, ...rows.map(({ points, interval }) => interval?.[1] ?? points));
  const describeRow = state.house ? describeRated : describe;
  drawStandings(state, { rows, describe: (row) => describeRow(row, scale) });
});
