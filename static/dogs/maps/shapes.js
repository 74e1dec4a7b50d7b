// Where the parts of a map lie, and what a stroke makes. It knows no page.

/** @import { Office, Point, TownMap } from "../protocol.js" */
/** @import { Box, Kind, Part } from "./data.js" */

/** From the top layer down. @type {Kind[]} */
export const KINDS = ["offices", "buildings", "roads"];
const HALF_ROAD = 0.4;
const HALF_OFFICE = 0.8;
/** @type {Point[]} */
const OFFICE_OFFSETS = [
  [0, -2],
  [2, 0],
  [-2, 0],
  [0, 2],
];

/** @param {Point} from @param {Point} to @returns {Box} */
export function boxBetween([x0, y0], [x1, y1], margin = 0) {
  const [x, y] = [Math.min(x0, x1) - margin, Math.min(y0, y1) - margin];
  return { x, y, w: Math.abs(x1 - x0) + 2 * margin, h: Math.abs(y1 - y0) + 2 * margin };
}

/** @param {TownMap["roads"][0]} road */
export function roadBox({ x0, y0, x1, y1 }) {
  return boxBetween([x0, y0], [x1 ?? x0, y1 ?? y0], HALF_ROAD);
}

/** @param {Office} office */
function houseBox({ x, y, offsetX, offsetY }) {
  return boxBetween([x + offsetX, y + offsetY], [x + offsetX, y + offsetY], HALF_OFFICE);
}

/** An office has two: its door on the road, and its house. @param {TownMap} map @param {Part} part @returns {Box[]} */
export function boxesOf(map, { kind, index }) {
  if (kind === "roads") return [roadBox(map.roads[index])];
  if (kind === "buildings") return (map.buildings ?? []).slice(index, index + 1);
  const office = (map.offices ?? [])[index];
  return [boxBetween([office.x, office.y], [office.x, office.y], 0.3), houseBox(office)];
}

/** From the top layer down. @param {TownMap} map @returns {Part[]} */
export function partsOf(map) {
  return KINDS.flatMap((kind) => (map[kind] ?? []).map((_, index) => ({ kind, index })).reverse());
}

/** @param {Box} one @param {Box} other */
function overlap(one, other) {
  const inX = one.x < other.x + other.w && other.x < one.x + one.w;
  return inX && one.y < other.y + other.h && other.y < one.y + one.h;
}

/** The topmost part within half a step of a point. @param {TownMap} map @param {Point} point */
export function partAt(map, point) {
  const near = boxBetween(point, point, 0.501);
  return partsOf(map).find((part) => boxesOf(map, part).some((box) => overlap(box, near)));
}

/** @param {TownMap} map @returns {Box} */
export function boundsOf(map) {
  const boxes = partsOf(map).flatMap((part) => boxesOf(map, part));
  if (!boxes.length) return { x: 0, y: 0, w: 0, h: 0 };
  return boxBetween(
    [Math.min(...boxes.map(({ x }) => x)), Math.min(...boxes.map(({ y }) => y))],
    [Math.max(...boxes.map(({ x, w }) => x + w)), Math.max(...boxes.map(({ y, h }) => y + h))],
  );
}

/** It runs along the longer side of the stroke. @param {Point} from @param {Point} to */
export function roadBetween([x0, y0], [x1, y1]) {
  return Math.abs(x1 - x0) >= Math.abs(y1 - y0) ? { x0, y0, x1 } : { x0, y0, y1 };
}

/** @param {Point} from @param {Point} to @returns {Box} */
export function buildingBetween(from, to) {
  const { x, y, w, h } = boxBetween(from, to);
  return { x, y, w: w || 1, h: h || 1 };
}

/** Its house stands on the first side that is free. @param {TownMap} map @param {Point} point @returns {Office} */
export function officeAt(map, [x, y]) {
  const ids = new Set(map.offices?.map(({ id }) => id));
  let number = 0;
  while (ids.has(`o${number}`)) number++;
  const taken = partsOf(map).flatMap((part) => boxesOf(map, part));
  const offices = OFFICE_OFFSETS.map(([offsetX, offsetY]) => {
    return { id: `o${number}`, x, y, offsetX, offsetY };
  });
  return offices.find((each) => !taken.some((box) => overlap(box, houseBox(each)))) ?? offices[0];
}
