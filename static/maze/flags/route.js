// The shortest way through a maze of which only a part is known.

import { CELL, HEADINGS, indexAt, UNEXPLORED } from "../state/grid.js";

/** @import { Grid } from "../state/grid.js" */
/** @import { Place } from "./session.js" */

/**
 * The middles of the cells from one place to another, both included. What is unexplored is taken
 * for floor, but for the border and the pillars between corridors.
 * @param {Grid} grid @param {Place} from @param {Place} to @returns {Place[]}
 */
export function findRoute(grid, from, to) {
  const { side } = grid;
  const [start, goal] = [from, to].map(({ x, z }) => indexAt(z) * side + indexAt(x));
  /** @param {number} row @param {number} column */
  const mayBeOpen = (row, column) =>
    grid.rows[row]?.[column] === UNEXPLORED
      ? (row | column) & 1 && Math.min(row, column) > 0 && Math.max(row, column) < side - 1
      : grid.isOpen(row, column);

  // A Map's iterator also visits what is added meanwhile, so it is the search's queue.
  /** @type {Map<number, number | undefined>} */
  const next = new Map([[goal, undefined]]);
  for (const cell of next.keys()) {
    for (const [down, right] of HEADINGS) {
      const [row, column] = [Math.floor(cell / side) + down, (cell % side) + right];
      if (mayBeOpen(row, column) && !next.has(row * side + column))
        next.set(row * side + column, cell);
    }
  }
  const route = [];
  for (let cell = next.has(start) ? start : undefined; cell !== undefined; cell = next.get(cell)) {
    route.push({ x: (cell % side) * CELL, z: Math.floor(cell / side) * CELL });
  }
  return route;
}
