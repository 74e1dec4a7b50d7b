import { pointOn } from "../game/roads.js";
import { LOOT_COLOUR, OFFICE_COLOUR, scarfOf, themeOf } from "../looks.js";

/** @import { Dog } from "../game/dog.js" */
/** @import { Replica } from "../game/replica.js" */
/** @import { Town } from "../game/town.js" */
/** @import { Point } from "../protocol.js" */

const PADDING = 18;
const INK = "#1a1333";

/** A town from above: a preview in the menu, and with dogs and things on it, the minimap. */
export class Minimap {
  #town;
  #scale;
  #ground;

  /** @param {HTMLCanvasElement} canvas @param {Town} town */
  constructor(canvas, town) {
    const { width, height } = canvas;
    this.#town = town;
    this.#scale = Math.min((width - 2 * PADDING) / town.width, (height - 2 * PADDING) / town.depth);
    this.context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    this.#drawTown();
    this.#ground = this.context.getImageData(0, 0, width, height);
  }

  /** @param {Replica} replica @param {number} now @param {Dog} [own] */
  show(replica, now, own) {
    this.clear();
    for (const dog of replica.dogs.values()) this.dot(dog.poseAt(now).pos, 5, scarfOf(dog));
    for (const { pos } of replica.things.values()) this.dot(pos, 7, LOOT_COLOUR);
    if (own) this.dot(own.poseAt(now).pos, 9, "#ffffff");
  }

  /** Leaves only the town. */
  clear() {
    this.context.putImageData(this.#ground, 0, 0);
  }

  #drawTown() {
    const [context, town, theme] = [this.context, this.#town, themeOf(this.#town)];
    context.fillStyle = theme.ground;
    context.fillRect(0, 0, context.canvas.width, context.canvas.height);
    context.fillStyle = "#1a133330";
    for (const { x, y, w, h } of town.buildings) {
      context.fillRect(...this.place([x, y]), w * this.#scale, h * this.#scale);
    }
    context.beginPath();
    for (const road of town.roads.all) {
      context.moveTo(...this.place(pointOn(road, road.start)));
      context.lineTo(...this.place(pointOn(road, road.end)));
    }
    const lineWidth = Math.min(10, Math.max(2, this.#scale * 1.1));
    Object.assign(context, { strokeStyle: theme.road, lineCap: "round", lineWidth }).stroke();
    Object.assign(context, { strokeStyle: INK, lineWidth: 2.5 });
    for (const office of town.offices) {
      const [x, y] = this.place([office.x, office.y]);
      context.fillStyle = office.colour ?? OFFICE_COLOUR;
      context.fillRect(x - 8, y - 8, 16, 16);
      context.strokeRect(x - 8, y - 8, 16, 16);
    }
  }

  /** @param {Point} pos @param {number} radius @param {string} colour */
  dot(pos, radius, colour) {
    const context = this.context;
    context.beginPath();
    context.arc(...this.place(pos), radius, 0, 2 * Math.PI);
    context.fillStyle = colour;
    context.fill();
    context.stroke();
  }

  /** @param {Point} pos @returns {Point} */
  place([x, y]) {
    const { width, height } = this.context.canvas;
    const [middleX, middleY] = this.#town.centre;
    return [width / 2 + (x - middleX) * this.#scale, height / 2 + (y - middleY) * this.#scale];
  }
}
