// The browser's copy of dogs/rules/roads.py. A test holds the two to the same answers.

/** @import { Point, TownMap } from "../protocol.js" */
/** @typedef {{ axis: number, line: number, start: number, end: number }} Road */

const HALF_WIDTH = 0.4;
const ASSIST_RANGE = 1.5;
export const MIN_ROOM_TO_TURN = 2 * HALF_WIDTH + 0.1;

/** @param {Road} road @param {number} axis @param {number} sign */
export function edge(road, axis, sign) {
  const centre = axis !== road.axis ? road.line : sign > 0 ? road.end : road.start;
  return centre + sign * HALF_WIDTH;
}

/** @param {Road} road @param {number} along @returns {Point} */
export function pointOn(road, along) {
  return road.axis ? [road.line, along] : [along, road.line];
}

/** @param {Road} road @param {number} axis @param {number} coordinate */
function spans(road, axis, coordinate, margin = 0) {
  return edge(road, axis, -1) - margin <= coordinate && coordinate <= edge(road, axis, 1) + margin;
}

export class Roads {
  /** @param {TownMap["roads"]} entries */
  constructor(entries) {
    const roads = entries.map(({ x0, y0, x1, y1 }) => {
      const [axis, line, from, to] = x1 == null ? [1, x0, y0, y1 ?? y0] : [0, y0, x0, x1];
      return { axis, line, start: Math.min(from, to), end: Math.max(from, to) };
    });
    roads.sort((a, b) => a.axis - b.axis || a.line - b.line || a.start - b.start);
    /** @type {Road[]} */
    this.all = [];
    for (const road of roads) {
      const last = this.all.at(-1);
      if (last?.axis === road.axis && last.line === road.line && road.start <= last.end) {
        last.end = Math.max(last.end, road.end);
      } else {
        this.all.push(road);
      }
    }
  }

  /** The roads that cover a point, or come within `margin` of it. @param {Point} pos */
  under([x, y], margin = 0) {
    return this.all.filter((road) => spans(road, 0, x, margin) && spans(road, 1, y, margin));
  }

  /**
   * The coordinate on `axis` at which a dog that goes straight from `pos` meets the edge.
   * @param {Point} pos @param {number} axis @param {number} sign
   * @returns {number}
   */
  reach(pos, axis, sign) {
    const edges = this.under(pos).map((road) => sign * edge(road, axis, sign));
    const furthest = sign * Math.max(sign * pos[axis], ...edges);
    if (furthest === pos[axis]) return furthest;
    return this.reach(axis ? [pos[0], furthest] : [furthest, pos[1]], axis, sign);
  }

  /**
   * The centre line of the nearest side road that leads this way, if one is in range.
   * @param {Point} pos @param {number} axis @param {number} sign
   * @returns {number | undefined}
   */
  junction(pos, axis, sign) {
    const [along, across] = [pos[axis], pos[1 - axis]];
    const current = this.under(pos).filter((road) => road.axis !== axis);
    return this.all
      .filter(
        (road) =>
          road.axis === axis &&
          across - ASSIST_RANGE <= road.line &&
          road.line <= across + ASSIST_RANGE &&
          spans(road, axis, along) &&
          (edge(road, axis, sign) - along) * sign > MIN_ROOM_TO_TURN &&
          current.some((crossed) => spans(crossed, 1 - axis, road.line)),
      )
      .map((road) => road.line)
      .sort((a, b) => Math.abs(a - across) - Math.abs(b - across))[0];
  }
}
