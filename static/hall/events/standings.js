// Draws an event's headline, standings and podium.
import { find, make } from "../dom.js";
import { gettext, language, ngettext } from "../i18n.js";
import { nameOf, patch } from "./drawing.js";
import { ownEntrant, setup } from "./state.js";

/** @import { EventState, Standing } from "./state.js" */

const NAMES_ON_A_STEP = 4;

/** @param {EventState} state */
export function drawHeadline({ headline, screen }) {
  const status = find("#status");
  status.textContent = headline;
  // A clock that ticks in a live region would talk without pause.
  status.ariaLive = screen ? "off" : "polite";
}

/**
 * @param {EventState} state
 * @param {object} [options]
 * @param {Standing[]} [options.rows] those to show, if not all
 * @param {(row: any) => string | Node} [options.describe] goes with the name, in place of the note
 */
export function drawStandings(
  state,
  { rows = state.standings, describe = (row) => row.note } = {},
) {
  const mine = ownEntrant(state)?.id;
  const lines = rows.map((row) => {
    const place = row.points > 0 ? row.place : null;
    const rank = make("span", {}, place ?? "·");
    if (place) rank.dataset.place = String(place);
    const note = make("small", { className: "muted" }, describe(row));
    return make(
      "tr",
      { className: row.id === mine ? "mine" : "" },
      make("td", { className: "rank" }, rank),
      make("th", { scope: "row" }, make("div", {}, linkedName(row), note)),
      make("td", { className: "number" }, numberText(row.points)),
    );
  });
  const nobody = make("tr", {}, make("td", { colSpan: 3 }, gettext("Nobody has joined yet.")));
  const count = state.standings.length;
  find("#standings-count").textContent = gettext("Players (%(count)s)", { count });
  patch(find("#standings tbody"), lines.length ? lines : [nobody]);
}

/** For a moderator it leads to that person in the admin. An id below 0 is nobody's. @param {Standing} row */
function linkedName({ id, name }) {
  const href = `${setup.url}moderate/${id}`;
  return setup.isModerator && id > 0 ? make("a", { href }, nameOf(name)) : nameOf(name);
}

/** Those who tie stand on one step. @param {EventState} state */
export function drawPodium({ over, standings }) {
  const list = find("#podium");
  const steps = [1, 2, 3].flatMap((place) => {
    const tied = standings.filter((each) => each.place === place && each.points > 0);
    if (!tied.length) return [];
    const { points } = tied[0];
    const score = ngettext("%(points)s point", "%(points)s points", points, {
      points: numberText(points),
    });
    const step = make("li", {}, namesOf(tied), make("div", {}, make("b", {}, place), score));
    step.dataset.place = String(place);
    return [step];
  });
  list.hidden = !over || !steps.length;
  patch(list, steps);
}

/** A crowd is counted, since it would push the other steps off the screen. @param {Standing[]} tied */
function namesOf(tied) {
  const named = tied.length > NAMES_ON_A_STEP ? tied.slice(0, NAMES_ON_A_STEP - 1) : tied;
  const rest = tied.length - named.length;
  const names = make("p", {}, ...named.map(({ name }) => nameOf(name)));
  if (rest)
    names.append(make("span", {}, ngettext("and %(count)s more", "and %(count)s more", rest)));
  return names;
}

/** @param {number} points */
export function numberText(points) {
  return points.toLocaleString(language, { maximumFractionDigits: 1 });
}
