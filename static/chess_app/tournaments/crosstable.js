// The standings, with each player's rounds.
import { find, make } from "../../hall/dom.js";
import { nameOf, patch } from "../../hall/events/drawing.js";
import { roster } from "../../hall/events/page.js";
import { badgeOf } from "../../hall/events/roster.js";
import { gettext, pgettext } from "../../hall/i18n.js";
import { colorDot } from "./pairings.js";
import { pointsText } from "./state.js";

/** @import { TournamentState, Standing } from "./state.js" */

/** @type {Record<string, string>} */
const SCORES = { 1: "1", "=": "½", 0: "0", "+": "+", "-": "−", U: "1", H: "½", Z: "–", "": "…" };
/** @type {Record<string, string>} */
const TIE_BREAKS = {
  "BH/C1": gettext("Buchholz cut 1"),
  BH: gettext("Buchholz"),
  SB: gettext("Sonneborn-Berger"),
};

/**
 * @param {TournamentState} state
 * @param {number | null | undefined} mine the reader's entry
 */
export function drawCrosstable(state, mine) {
  const { standings, round } = state;
  const rows = new Map(standings.map(({ number }, index) => [number, index + 1]));
  const isRated = standings.some(({ rating }) => rating);

  /** @param {Standing} standing @param {number} index */
  const drawRow = (standing, index) => {
    const { id, status, rating, place, points, cells, tieBreaks } = standing;
    const isShared = round && place !== index + 1;
    const name = roster ? [roster.nameButton(id)] : [nameOf(standing.name), ...badgeOf({ status })];
    return make(
      "tr",
      { className: id === mine ? "mine" : "" },
      make(
        "td",
        { className: "number" },
        index + 1,
        isShared ? make("small", {}, `=${place}`) : "",
      ),
      make("th", { scope: "row" }, ...name),
      ...(round ? [make("td", { className: "number points" }, pointsText(points))] : []),
      ...cells.map((cell) => drawCell(cell, rows)),
      ...(round ? tieBreaks.map((value) => minor(pointsText(value))) : []),
      ...(isRated ? [minor(rating ?? "")] : []),
    );
  };
  const nobody = make("tr", {}, make("td", { colSpan: 2 }, gettext("Nobody has joined yet.")));
  patch(find(".crosstable thead"), [drawHead(state, isRated)]);
  patch(find(".crosstable tbody"), standings.length ? standings.map(drawRow) : [nobody]);
  find("#legend").hidden = !round;
  find("#crosstable-title").textContent = round
    ? gettext("Standings")
    : gettext("Players (%(count)s)", { count: standings.length });
}

/** @param {string | number} value */
const minor = (value) => make("td", { className: "number muted" }, value);

/** @param {TournamentState} state @param {boolean} isRated */
function drawHead({ round, tieBreaks }, isRated) {
  /** @param {string | Node} label */
  const head = (label, className = "number") => make("th", { scope: "col", className }, label);
  /** @param {string} short @param {string} title */
  const abbreviation = (short, title) => make("abbr", { title }, short);
  const rounds = Array.from({ length: round?.number ?? 0 }, (_, index) => {
    const number = index + 1;
    return head(abbreviation(`${number}`, gettext("Round %(number)s", { number })), "center");
  });
  return make(
    "tr",
    {},
    head(abbreviation("#", gettext("Place"))),
    head(gettext("Name"), ""),
    ...(round ? [head(gettext("Points"))] : []),
    ...rounds,
    ...(round ? tieBreaks.map((code) => head(abbreviation(code, TIE_BREAKS[code]))) : []),
    ...(isRated ? [head(gettext("Rating"))] : []),
  );
}

/** @param {string} cell such as `12w1` @param {Map<number, number>} rows by pairing number */
function drawCell(cell, rows) {
  const [, opponent, color, outcome] = /^(\d*)([wb-])(.?)$/.exec(cell) ?? [];
  const score = make("b", {}, SCORES[outcome]);
  score.dataset.outcome = outcome;
  const element = make("td", { className: "round" }, score);
  if (opponent) element.prepend(String(rows.get(Number(opponent))), colorDot(color));
  else if (outcome !== "Z") element.prepend(make("small", {}, pgettext("chess", "bye")), " ");
  return element;
}
