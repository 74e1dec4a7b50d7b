import { find } from "../../hall/dom.js";
import { OFFICE_COLOUR, themeOf } from "../looks.js";
import { boundsOf, boxesOf, partsOf } from "./shapes.js";

/** @import { Point, TownMap } from "../protocol.js" */
/** @import { Box } from "./data.js" */

const STEP_PX = { least: 1, most: 80, mostWhenFitted: 32 };
const FIT_MARGIN = 3;
const BADGE_PX = 11;

/** @param {string} tag @param {object} attributes */
function shape(tag, attributes) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  return element;
}

/** @param {Box} box */
const rectOf = ({ x, y, w, h }) => ({ x, y, width: w, height: h });
/** @param {string} id */
const layer = (id) => find(`#${id}`, SVGElement);

/** The picture of the map, and which part of it is in view. Its units are the map's. */
export class Board {
  element = find("#board");
  #svg = find("#board svg", SVGSVGElement);
  /** @type {Point} */
  #centre = [0, 0];
  #stepPx = STEP_PX.mostWhenFitted;
  /** @type {{ boxes: Box[], number: number }[]} */
  #marks = [];
  #reach;

  /** @param {number} reach the largest coordinate */
  constructor(reach) {
    this.#reach = reach;
    const all = { x: -reach, y: -reach, w: 2 * reach, h: 2 * reach };
    for (const [name, value] of Object.entries(rectOf(all))) {
      for (const id of ["ground", "lines"]) layer(id).setAttribute(name, String(value));
    }
    new ResizeObserver(() => this.#look()).observe(this.element);
  }

  /** @param {TownMap} map */
  draw(map) {
    const theme = themeOf({ theme: String(map.theme) });
    const fills = { roads: theme.road, buildings: theme.walls[0], offices: OFFICE_COLOUR };
    const shapes = partsOf(map).flatMap((part) => {
      const look = { class: part.kind, fill: fills[part.kind], rx: 0.12 };
      const boxes = boxesOf(map, part);
      const rects = boxes.map((box) => shape("rect", { ...look, ...rectOf(box) }));
      if (part.kind !== "offices") return rects;
      const points = boxes.map(middleOf).join(" ");
      return [...rects, shape("polyline", { class: part.kind, points })];
    });
    layer("ground").setAttribute("fill", theme.ground);
    layer("parts").replaceChildren(...shapes.reverse());
  }

  /** Outlines what was found, with its number in the list. @param {{ boxes: Box[], number: number }[]} marks */
  mark(marks) {
    this.#marks = marks;
    const r = BADGE_PX / this.#stepPx;
    const shapes = marks.flatMap(({ boxes, number }) => {
      const [x, y] = middleOf(boxes[0]);
      const text = shape("text", { x, y, "font-size": 1.3 * r });
      text.textContent = String(number);
      const outlines = boxes.map((box) => shape("rect", rectOf(box)));
      return [...outlines, shape("circle", { cx: x, cy: y, r }), text];
    });
    layer("marks").replaceChildren(...shapes);
  }

  /** The cursor, and what is about to be drawn. @param {Box[]} boxes */
  showPen(boxes) {
    layer("pen").replaceChildren(...boxes.map((box) => shape("rect", rectOf(box))));
  }

  /** @param {PointerEvent} event @returns {Point} the nearest point of the grid */
  pointAt({ clientX, clientY }) {
    const toMap = this.#svg.getScreenCTM()?.inverse();
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(toMap);
    return this.within([Math.round(x), Math.round(y)]);
  }

  /** @param {Point} point @returns {Point} */
  within(point) {
    const [x, y] = point.map((each) => Math.min(this.#reach, Math.max(-this.#reach, each)) + 0);
    return [x, y];
  }

  /** @param {TownMap} map */
  fit(map) {
    const bounds = boundsOf(map);
    this.#centre = middleOf(bounds);
    this.#stepPx = Math.min(
      STEP_PX.mostWhenFitted,
      this.element.clientWidth / (bounds.w + 2 * FIT_MARGIN),
      this.element.clientHeight / (bounds.h + 2 * FIT_MARGIN),
    );
    this.#look();
  }

  /** @param {number} factor */
  zoom(factor) {
    this.#stepPx = Math.min(STEP_PX.most, Math.max(STEP_PX.least, this.#stepPx * factor));
    this.#look();
  }

  /** @param {number} rightPx @param {number} downPx how far the map is dragged */
  pan(rightPx, downPx) {
    const [x, y] = this.#centre;
    this.#centre = this.within([x - rightPx / this.#stepPx, y - downPx / this.#stepPx]);
    this.#look();
  }

  /** Moves the view no further than it takes to show a point. @param {Point} point */
  reveal(point) {
    for (const [axis, size] of this.#size.entries()) {
      const leeway = Math.max(0, size / 2 - 1.5);
      const nearest = Math.max(point[axis] - leeway, this.#centre[axis]);
      this.#centre[axis] = Math.min(point[axis] + leeway, nearest);
    }
    this.#look();
  }

  get #size() {
    return [this.element.clientWidth / this.#stepPx, this.element.clientHeight / this.#stepPx];
  }

  #look() {
    const [[x, y], [w, h]] = [this.#centre, this.#size];
    this.#svg.setAttribute("viewBox", `${x - w / 2} ${y - h / 2} ${w} ${h}`);
    this.mark(this.#marks);
  }
}

/** @param {Box} box @returns {Point} */
export function middleOf({ x, y, w, h }) {
  return [x + w / 2, y + h / 2];
}
