// A Keizer's standings. They have no column for each round, so a year fits a phone and a sheet.
import { find, make } from "../../../hall/dom.js";
import { button, nameOf, patch } from "../../../hall/events/drawing.js";
import { badgeOf } from "../../../hall/events/roster.js";
import { gettext, language } from "../../../hall/i18n.js";
import { pendingBoards } from "../state.js";
import { terms } from "../terms.js";
import { openScore, refreshScore } from "./score.js";

/** @import { Standing, TournamentState } from "../state.js" */

const scores = new Intl.NumberFormat(language, {
  minimumFractionDigits: 1,
  maximumFractionDigits: 1,
  useGrouping: false,
});

/** @param {TournamentState} state @param {number | null | undefined} mine the reader's entry */
export function drawLadder(state, mine) {
  const { standings } = state;
  const latest = state.round?.number ?? 0;
  const counted = pendingBoards(state).length ? latest - 1 : latest;
  const rows = standings.map((standing) => drawRow(standing, mine));
  const nobody = make("tr", {}, make("td", { colSpan: 6 }, gettext("Nobody has joined yet.")));
  patch(find(".ladder tbody"), rows.length ? rows : [nobody]);
  find("#crosstable-title").textContent = counted
    ? gettext("Ladder after round %(number)s", { number: counted })
    : gettext("Players (%(count)s)", { count: standings.length });
  find("#ladder-waits").hidden = counted === latest;
  find("#ladder-waits").textContent = gettext(
    "Round %(number)s counts once all its boards have a result.",
    { number: latest },
  );
  find("#trf").hidden = latest > terms.mostTrfRounds;
  find("#no-trf").hidden = latest <= terms.mostTrfRounds;
  refreshScore(state);
}

/** @param {Standing} standing @param {number | null | undefined} mine */
function drawRow({ id, name, status, place, points, value, tally }, mine) {
  const look = { className: "small name", ariaHasPopup: "dialog" };
  const opener = button("", { id }, () => openScore(id), look);
  opener.append(nameOf(name), ...badgeOf({ status }));
  /** @param {string | number} text */
  const cell = (text, more = "") => make("td", { className: `number ${more}` }, place ? text : "");
  return make(
    "tr",
    { className: id === mine ? "mine" : "" },
    make("td", { className: "number" }, place ?? "·"),
    make("th", { scope: "row" }, opener),
    cell(scores.format(points), "points"),
    cell(value),
    cell(tally[0] + tally[1] + tally[2]),
    cell(tally.join("/")),
  );
}
