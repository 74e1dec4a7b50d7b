import { pointOn } from "../game/roads.js";
import { LOOT_COLOUR, OFFICE_COLOUR, scarfOf, themeOf } from "../looks.js";

/** @import { Dog } from "../game/dog.js" */
/** @import { Replica } from "../game/replica.js" */
/** @import { Town } from "../game/town.js" */
/** @import { Point } from "../protocol.js" */

const PADDING = 18;
const INK = "#1a1333";

/** A town from above: a preview in the menu, and with dogs and things on it, the minimap. */
export class Chart {
  #town;
  #scale;
  #pen;
  #ground;

  /** @param {HTMLCanvasElement} canvas @param {Town} town */
  constructor(canvas, town) {
    const { width, height } = canvas;
    this.#town = town;
    this.#scale = Math.min((width - 2 * PADDING) / town.width, (height - 2 * PADDING) / town.depth);
    this.#pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    this.#drawTown();
    this.#ground = this.#pen.getImageData(0, 0, width, height);
  }

  /** @param {Replica} replica @param {number} now @param {Dog} [own] */
  show(replica, now, own) {
    this.#pen.putImageData(this.#ground, 0, 0);
    for (const dog of replica.dogs.values()) this.#dot(dog.poseAt(now).pos, 5, scarfOf(dog.id));
    for (const { pos } of replica.things.values()) this.#dot(pos, 7, LOOT_COLOUR);
    if (own) this.#dot(own.poseAt(now).pos, 9, "#ffffff");
  }

  #drawTown() {
    const [pen, town, theme] = [this.#pen, this.#town, themeOf(this.#town)];
    pen.fillStyle = theme.ground;
    pen.fillRect(0, 0, pen.canvas.width, pen.canvas.height);
    pen.fillStyle = "#1a133330";
    for (const { x, y, w, h } of town.buildings) {
      pen.fillRect(...this.#place([x, y]), w * this.#scale, h * this.#scale);
    }
    pen.beginPath();
    for (const road of town.roads.all) {
      pen.moveTo(...this.#place(pointOn(road, road.start)));
      pen.lineTo(...this.#place(pointOn(road, road.end)));
    }
    const lineWidth = Math.min(10, Math.max(2, this.#scale * 1.1));
    Object.assign(pen, { strokeStyle: theme.road, lineCap: "round", lineWidth }).stroke();
    Object.assign(pen, { strokeStyle: INK, lineWidth: 2.5, fillStyle: OFFICE_COLOUR });
    for (const [x, y] of town.officeSpots.map((spot) => this.#place(spot))) {
      pen.fillRect(x - 8, y - 8, 16, 16);
      pen.strokeRect(x - 8, y - 8, 16, 16);
    }
  }

  /** @param {Point} pos @param {number} radius @param {string} colour */
  #dot(pos, radius, colour) {
    const pen = this.#pen;
    pen.beginPath();
    pen.arc(...this.#place(pos), radius, 0, 2 * Math.PI);
    pen.fillStyle = colour;
    pen.fill();
    pen.stroke();
  }

  /** @param {Point} pos @returns {Point} */
  #place([x, y]) {
    const { width, height } = this.#pen.canvas;
    const [middleX, middleY] = this.#town.centre;
    return [width / 2 + (x - middleX) * this.#scale, height / 2 + (y - middleY) * this.#scale];
  }
}
