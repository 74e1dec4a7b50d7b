import { edge, Roads } from "./roads.js";
import { translateName } from "./shipped-names.js";

/** @import { Point, TownMap } from "../protocol.js" */

/** A map with its defaults filled in, and the box that holds all of it. */
export class Town {
  /** @param {TownMap} map */
  constructor(map) {
    this.id = map.id;
    this.name = translateName(map.name);
    this.needsRoom = map.needsRoom === true;
    this.theme = String(map.theme);
    this.roads = new Roads(map.roads);
    this.buildings = map.buildings ?? [];
    this.offices = map.offices ?? [];
    this.lootTypes = (map.lootTypes ?? []).map((t) => ({ ...t, label: translateName(t.name) }));
    this.officeSpots = this.offices.map(({ x, y }) => /** @type {Point} */ ([x, y]));

    const corners = [
      ...this.roads.all.flatMap((road) => [-1, 1].map((s) => [edge(road, 0, s), edge(road, 1, s)])),
      ...this.buildings.flatMap(({ x, y, w, h }) => [
        [x, y],
        [x + w, y + h],
      ]),
      ...this.offices.map(({ x, y, offsetX, offsetY }) => [x + offsetX, y + offsetY]),
    ];
    this.left = corners.reduce((least, [x]) => Math.min(least, x), Infinity);
    this.top = corners.reduce((least, [, y]) => Math.min(least, y), Infinity);
    this.width = corners.reduce((most, [x]) => Math.max(most, x - this.left), 0);
    this.depth = corners.reduce((most, [, y]) => Math.max(most, y - this.top), 0);
    /** @type {Point} */
    this.centre = [this.left + this.width / 2, this.top + this.depth / 2];
  }

  /** @param {{ type: number }[]} things */
  worthOf(things) {
    return things.reduce((sum, { type }) => sum + (this.lootTypes[type]?.value ?? 0), 0);
  }

  /** The offices at which a dog hands in its bag. @param {{ side?: number }} _dog */
  officesOf(_dog) {
    return this.officeSpots;
  }
}
