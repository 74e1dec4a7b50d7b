import { BufferGeometry, Float32BufferAttribute } from "three";

/** @import { Color } from "three" */

/** Collects rectangles into one geometry, which is drawn in one call. */
export class Quads {
  /** @type {number[]} */
  #positions = [];
  /** @type {number[]} */
  #uvs = [];
  /** @type {number[]} */
  #colours = [];

  /**
   * @param {number[][]} corners anticlockwise from the bottom left, seen from the front
   * @param {(x: number, z: number) => Color} colourAt
   * @param {number[]} patch the part of the texture: left, bottom, right, top
   */
  add(corners, colourAt, [left, bottom, right, top] = [0, 0, 1, 1]) {
    const colours = corners.map(([x, , z]) => colourAt(x, z).toArray());
    for (const corner of [0, 1, 2, 0, 2, 3]) {
      this.#positions.push(...corners[corner]);
      this.#colours.push(...colours[corner]);
      this.#uvs.push(corner % 3 ? right : left, corner < 2 ? bottom : top);
    }
  }

  /** @param {Quads[]} parts */
  static toGeometry(parts) {
    /** @param {(part: Quads) => number[]} numbersOf @param {number} size */
    const join = (numbersOf, size) => {
      const joined = new Float32Array(parts.reduce((sum, part) => sum + numbersOf(part).length, 0));
      let filled = 0;
      for (const numbers of parts.map(numbersOf)) {
        joined.set(numbers, filled);
        filled += numbers.length;
      }
      return new Float32BufferAttribute(joined, size);
    };
    return new BufferGeometry()
      .setAttribute(
        "position",
        join((part) => part.#positions, 3),
      )
      .setAttribute(
        "uv",
        join((part) => part.#uvs, 2),
      )
      .setAttribute(
        "color",
        join((part) => part.#colours, 3),
      );
  }
}
