// Draws a night's standings and its podium.
import { make } from "../dom.js";
import { gettext, ngettext } from "../i18n.js";
import { runningStage } from "./bulletin.js";

/** @import { Bulletin, Entrant } from "./bulletin.js" */
/** @typedef {Pick<Entrant, "name" | "place" | "points">} Placed */

const NAMES_ON_A_STEP = 4;

/**
 * Replace an element's content only if it differs, so that focus and animations survive.
 * @param {HTMLElement} element
 * @param {Node[]} children
 */
export function redraw(element, ...children) {
  const same = (/** @type {Node} */ child, /** @type {number} */ index) =>
    child.isEqualNode(element.childNodes[index]);
  if (children.length !== element.childNodes.length || !children.every(same)) {
    element.replaceChildren(...children);
  }
}

/**
 * @param {HTMLElement} table
 * @param {Bulletin} bulletin
 * @param {object} [options]
 * @param {string} [options.mine] the reader's own entrant
 * @param {Entrant[]} [options.entrants] those to show, if not all
 * @param {(entrant: Entrant, bulletin: Bulletin) => string} [options.describe] goes with the name
 * @param {(entrant: Entrant) => string} [options.link] where a name leads
 */
export function drawStandings(table, bulletin, options = {}) {
  const { mine, entrants = bulletin.standings, describe = results, link } = options;
  const rows = entrants.map((entrant) => {
    const rank = make("span", {}, entrant.points > 0 ? entrant.place : "·");
    if (entrant.points > 0) rank.dataset.place = String(entrant.place);
    const name = make("bdi", {}, entrant.name);
    const who = make(
      "div",
      {},
      link ? make("a", { href: link(entrant) }, name) : name,
      make("small", { className: "muted" }, describe(entrant, bulletin)),
    );
    return make(
      "tr",
      { className: String(entrant.id) === mine ? "mine" : "" },
      make("td", { className: "rank" }, rank),
      make("th", { scope: "row" }, who),
      make("td", { className: "number" }, numberText(entrant.points)),
    );
  });
  const head = make(
    "tr",
    {},
    make("th", { className: "rank" }, gettext("Rank")),
    make("th", {}, gettext("Players (%(count)s)", { count: bulletin.standings.length })),
    make("th", { className: "number" }, gettext("Points")),
  );
  const nobody = make("tr", {}, make("td", { colSpan: 3 }, gettext("Nobody has joined yet.")));
  redraw(table, make("thead", {}, head), make("tbody", {}, ...(rows.length ? rows : [nobody])));
}

/**
 * How an entrant is doing in the running stage, if there is one.
 * @param {Entrant} entrant
 * @param {Bulletin} bulletin
 */
export function liveCell({ cells }, bulletin) {
  return cells[bulletin.stages.findIndex(({ status }) => status === "running")];
}

/** @param {Entrant} entrant @param {Bulletin} bulletin */
function results(entrant, bulletin) {
  if (runningStage(bulletin)) {
    const cell = liveCell(entrant, bulletin);
    if (!cell) return gettext("Not playing yet");
    return gettext("Now place %(place)s: %(result)s", {
      place: cell.place,
      result: cell.shownLabel,
    });
  }
  return entrant.cells
    .flatMap((cell) => (cell ? `${cell.shownLabel} (+${numberText(cell.points ?? 0)})` : []))
    .join(" · ");
}

/**
 * Those who tie stand on one step.
 * @param {HTMLElement} list
 * @param {{ over: boolean, standings: Placed[] }} bulletin of a night, or of a tournament
 */
export function drawPodium(list, bulletin) {
  const steps = [1, 2, 3].flatMap((place) => {
    const tied = bulletin.standings.filter((each) => each.place === place && each.points > 0);
    if (!tied.length) return [];
    const { points } = tied[0];
    const score = ngettext("%(points)s point", "%(points)s points", points, {
      points: numberText(points),
    });
    const step = make("li", {}, namesOf(tied), make("div", {}, make("b", {}, place), score));
    step.dataset.place = String(place);
    return [step];
  });
  list.hidden = !bulletin.over || !steps.length;
  redraw(list, ...steps);
}

/** A crowd is counted, since it would push the other steps off the screen. @param {Placed[]} tied */
function namesOf(tied) {
  const named = tied.length > NAMES_ON_A_STEP ? tied.slice(0, NAMES_ON_A_STEP - 1) : tied;
  const rest = tied.length - named.length;
  const names = make("p", {}, ...named.map(({ name }) => make("bdi", {}, name)));
  if (rest)
    names.append(make("span", {}, ngettext("and %(count)s more", "and %(count)s more", rest)));
  return names;
}

/** @param {number} points */
function numberText(points) {
  return points.toLocaleString(document.documentElement.lang);
}
