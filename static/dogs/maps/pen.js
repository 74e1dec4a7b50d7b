import { find, setText } from "../../hall/dom.js";
import { gettext } from "../../hall/i18n.js";
import { showMessage } from "../../hall/messages.js";
import { nameOfPart } from "./names.js";
import { boxBetween, buildingBetween, officeAt, partAt, roadBetween, roadBox } from "./shapes.js";

/** @import { Point } from "../protocol.js" */
/** @import { Board } from "./board.js" */
/** @import { EditorData, Kind } from "./data.js" */
/** @import { Drawing } from "./drawing.js" */

const HELP = {
  roads: gettext("Drag from one end of the road to the other, or tap both ends."),
  offices: gettext("Tap a point on a road. Dogs hand in their things there."),
  buildings: gettext("Drag from one corner of the building to the opposite one, or tap both."),
  erase: gettext("Tap what you want to remove."),
  pan: gettext("Drag to see another part of the town."),
};
/** @type {Record<string, Point | undefined>} */
const STEPS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const LONG_STEP = 5;

/** @param {Point} one @param {Point} other */
const isSame = (one, other) => one[0] === other[0] && one[1] === other[1];

/** Draws with the chosen tool. A drag, two taps and two presses of Enter all choose two points. */
export class Pen {
  /** @type {Point} */
  #cursor = [0, 0];
  /** The first point of a road or a building. @type {Point | undefined} */
  #anchor;
  /** The pointer that is down. @type {{ last: PointerEvent, setAnchor: boolean } | undefined} */
  #press;
  #board;
  #drawing;
  #maxItems;

  /** @param {Board} board @param {Drawing} drawing @param {EditorData["maxItems"]} maxItems */
  constructor(board, drawing, maxItems) {
    this.#board = board;
    this.#drawing = drawing;
    this.#maxItems = maxItems;
    const { element } = board;
    element.addEventListener("pointerdown", (event) => this.#down(event));
    element.addEventListener("pointermove", (event) => this.#move(event));
    element.addEventListener("pointerup", (event) => this.#up(event));
    element.addEventListener("pointercancel", () => this.#cancel());
    element.addEventListener("keydown", (event) => this.#key(event));
    find("#tools").addEventListener("change", () => this.#cancel());
    drawing.addEventListener("change", () => this.#cancel());
    this.#cancel();
  }

  /** @param {Point} point */
  goTo(point) {
    this.#cursor = this.#board.within(point);
    this.#board.reveal(this.#cursor);
    this.#show();
  }

  get #tool() {
    return /** @type {keyof typeof HELP} */ (find("#tools :checked", HTMLInputElement).value);
  }

  get #takesTwoPoints() {
    return this.#tool === "roads" || this.#tool === "buildings";
  }

  /** @param {PointerEvent} event */
  #down(event) {
    if (!event.isPrimary) return this.#cancel();
    if (event.button !== 0) return;
    this.#board.element.setPointerCapture(event.pointerId);
    this.#cursor = this.#board.pointAt(event);
    this.#press = { last: event, setAnchor: this.#takesTwoPoints && !this.#anchor };
    if (this.#press.setAnchor) this.#anchor = this.#cursor;
    this.#show();
  }

  /** @param {PointerEvent} event */
  #move(event) {
    if (!event.isPrimary) return;
    if (this.#press && this.#tool === "pan") {
      const { last } = this.#press;
      this.#board.pan(event.clientX - last.clientX, event.clientY - last.clientY);
      this.#press.last = event;
    }
    this.#cursor = this.#board.pointAt(event);
    this.#show();
  }

  /** @param {PointerEvent} event */
  #up(event) {
    if (!this.#press || !event.isPrimary) return;
    this.#cursor = this.#board.pointAt(event);
    const isFirstTap = this.#press.setAnchor && this.#anchor && isSame(this.#anchor, this.#cursor);
    this.#press = undefined;
    if (!isFirstTap) this.#choose();
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const [step, [x, y]] = [STEPS[event.key], this.#cursor];
    const length = event.shiftKey ? LONG_STEP : 1;
    if (step) this.goTo([x + length * step[0], y + length * step[1]]);
    else if (event.key === "Enter" || event.key === " ") event.repeat || this.#choose();
    else if (event.key === "Delete" || event.key === "Backspace") event.repeat || this.#erase();
    else if (event.key === "Escape") this.#cancel();
    else return;
    event.preventDefault();
  }

  #choose() {
    const [tool, from, to, { map }] = [this.#tool, this.#anchor, this.#cursor, this.#drawing];
    this.#anchor = this.#takesTwoPoints && !from ? to : undefined;
    if (tool === "erase") this.#erase();
    else if (tool === "offices") {
      const isTaken = map.offices?.some(({ x, y }) => isSame([x, y], to));
      if (!isTaken) this.#add(tool, officeAt(map, to));
    } else if (from && !isSame(from, to)) {
      if (tool === "roads") this.#add(tool, roadBetween(from, to));
      if (tool === "buildings") this.#add(tool, buildingBetween(from, to));
    }
    this.#show();
  }

  /** @param {Kind} kind @param {object} item */
  #add(kind, item) {
    const [items, most] = [this.#drawing.map[kind] ?? [], this.#maxItems[kind]];
    if (items.length >= most) {
      return showMessage(gettext("A town has room for %(most)s of these.", { most }));
    }
    this.#drawing.change((map) => Object.assign(map, { [kind]: [...items, item] }));
  }

  #erase() {
    const part = partAt(this.#drawing.map, this.#cursor);
    if (part) this.#drawing.change((map) => map[part.kind]?.splice(part.index, 1));
  }

  #cancel() {
    this.#anchor = this.#press = undefined;
    this.#board.element.dataset.tool = this.#tool;
    setText(find("#tool-help"), HELP[this.#tool]);
    this.#show();
  }

  #show() {
    const [from, to] = [this.#anchor, this.#cursor];
    const boxes = [boxBetween(to, to, 0.25)];
    const isRoad = this.#tool === "roads";
    if (from) boxes.unshift(isRoad ? roadBox(roadBetween(from, to)) : buildingBetween(from, to));
    this.#board.showPen(boxes);
    const part = partAt(this.#drawing.map, to);
    const said = [
      `x ${to[0]}, y ${to[1]}`,
      part && nameOfPart(part),
      from && gettext("Now choose the second point."),
    ];
    setText(find("#cursor"), said.filter(Boolean).join(" · "));
  }
}
