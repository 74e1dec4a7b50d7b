// Draws a night's standings and its podium.
import { make } from "../dom.js";
import { runningStage } from "./bulletin.js";

/** @typedef {import("./bulletin.js").Bulletin} Bulletin */
/** @typedef {import("./bulletin.js").Entrant} Entrant */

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
 * @param {{ mine?: string, control?: (entrant: Entrant) => Node }} [options]
 */
export function drawStandings(table, bulletin, { mine, control } = {}) {
  const hasBegun = bulletin.stages.some(({ status }) => status === "done");
  const rows = bulletin.standings.map((entrant) => {
    const rank = make("span", {}, hasBegun ? entrant.place : "·");
    if (hasBegun) rank.dataset.place = String(entrant.place);
    const detail = make("small", { className: "muted" }, describe(entrant, bulletin));
    return make(
      "tr",
      { className: String(entrant.id) === mine ? "mine" : "" },
      make("td", { className: "rank" }, rank),
      make("th", { scope: "row" }, make("bdi", {}, entrant.name), detail),
      make("td", { className: "number" }, entrant.points),
      ...(control ? [make("td", { className: "number" }, control(entrant))] : []),
    );
  });
  const head = make(
    "tr",
    {},
    make("th", { className: "rank" }, "Rank"),
    make("th", {}, `Players (${rows.length})`),
    make("th", { className: "number" }, "Points"),
    ...(control ? [make("td")] : []),
  );
  const nobody = make("tr", {}, make("td", { colSpan: 3 }, "Nobody has joined yet."));
  redraw(table, make("thead", {}, head), make("tbody", {}, ...(rows.length ? rows : [nobody])));
}

/**
 * @param {Entrant} entrant
 * @param {Bulletin} bulletin
 */
function describe({ cells }, bulletin) {
  const running = runningStage(bulletin);
  if (running) {
    const cell = cells[bulletin.stages.indexOf(running)];
    return cell ? `Now place ${cell.place}: ${cell.label}` : "";
  }
  return cells.flatMap((cell) => (cell ? `${cell.label} (+${cell.points})` : [])).join(" · ");
}

/**
 * Those who tie stand on one step.
 * @param {HTMLElement} list
 * @param {Bulletin} bulletin
 */
export function drawPodium(list, bulletin) {
  const steps = [1, 2, 3].flatMap((place) => {
    const winners = bulletin.standings.filter((each) => each.place === place && each.points > 0);
    if (!winners.length) return [];
    const { points } = winners[0];
    const names = make("p", {}, ...winners.map(({ name }) => make("bdi", {}, name)));
    const score = `${points} ${points === 1 ? "point" : "points"}`;
    const step = make("li", {}, names, make("div", {}, make("b", {}, place), score));
    step.dataset.place = String(place);
    return [step];
  });
  list.hidden = !bulletin.over || !steps.length;
  redraw(list, ...steps);
}
