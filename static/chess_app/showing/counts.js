// How many pupils chose which move: as bars in a list, and as numbers on a board's arrows.
import { make } from "../../hall/dom.js";
import { centreOf } from "../board/shapes.js";

/** @typedef {ReturnType<typeof import("./state.js").tally>[number]} Count */

/** More would hide the position. The list has all. */
export const MOST_ARROWS = 6;
/** How far before an arrow's tip its number stands, in squares. */
const BEFORE_TIP = 0.62;

/** The parts of one row of the list. @param {Count} count */
export function countRow({ san, count, share, words }) {
  const bar = make("span", { className: "share" });
  bar.style.setProperty("--share", `${share}`);
  const seen = [make("b", {}, san), bar, make("span", {}, count)];
  for (const part of seen) part.setAttribute("aria-hidden", "true");
  return [...seen, make("span", { className: "sr-only" }, words)];
}

/** @param {HTMLElement} layer over the board @param {Count[]} counts @param {string} bottom */
export function numberArrows(layer, counts, bottom) {
  /** Promotions to different pieces share an arrow. @type {Map<string, number>} */
  const arrows = new Map();
  for (const { uci, count } of counts) {
    arrows.set(uci.slice(0, 4), count + (arrows.get(uci.slice(0, 4)) ?? 0));
  }
  const numbers = [...arrows].map(([uci, count]) => {
    const [[x, y], [toX, toY]] = [centreOf(uci, bottom), centreOf(uci.slice(2), bottom)];
    const back = BEFORE_TIP / Math.hypot(toX - x, toY - y);
    const number = make("span", {}, count);
    number.style.left = `${(toX - back * (toX - x)) * 12.5}%`;
    number.style.top = `${(toY - back * (toY - y)) * 12.5}%`;
    return number;
  });
  layer.replaceChildren(...numbers);
}
