// Drawing arrows and circles: with the right button at any time, and with a finger, the left
// button or the keyboard while the drawing tools are open.
import { find, make } from "../../hall/dom.js";
import { gettext } from "../../hall/i18n.js";
import { showMessage } from "../../hall/messages.js";
import { describeShape, PENS, toggleShape } from "./notes.js";

/** @import { Square } from "chess.js" */

export class Drawing {
  #analysis;
  #tab = find("#tab-draw", HTMLInputElement);
  /** The shape under a pointer that is still down. @type {{ pen: string, from: string, to?: string } | null} */
  #stroke = null;
  /** Where the keyboard has begun a shape. @type {Square | null} */
  #anchor = null;

  /** @param {import("./analysis.js").Analysis} analysis */
  constructor(analysis) {
    this.#analysis = analysis;
    const { element } = analysis.board;
    element.addEventListener("pointerdown", (event) => this.#press(event), { capture: true });
    element.addEventListener("pointermove", (event) => this.#drag(event));
    element.addEventListener("pointerup", (event) => event.isPrimary && this.#release());
    element.addEventListener("pointercancel", () => this.#drop());
    // The pointer is captured, so the menu is asked of the board and not of a square.
    element.addEventListener("contextmenu", (event) => event.preventDefault());
    find("#tabs").addEventListener("change", () => {
      element.classList.toggle("drawing", this.#tab.checked);
      this.#drop();
    });
    find("#pens").append(
      ...Object.entries(PENS).map(([value, name]) => {
        const radio = make("input", { type: "radio", name: "pen", value, checked: value === "G" });
        return make("label", { className: `pen-${value}` }, radio, name);
      }),
    );
    find("#erase").addEventListener("click", () => {
      if (analysis.node.notes.shapes.length) analysis.annotate({ shapes: [] });
      analysis.say(gettext("Erased."));
    });
  }

  get marks() {
    return { anchor: [this.#anchor] };
  }

  /** The one in the making. */
  get shapes() {
    const { pen = "", from = "", to } = this.#stroke ?? {};
    return to ? [shapeOf(pen, from, to)] : [];
  }

  /** Two picks by keyboard make an arrow, or on one square a circle. @param {Square} square */
  claim(square) {
    if (!this.#tab.checked) return false;
    const from = this.#anchor;
    this.#anchor = from ? null : square;
    if (from) this.#toggle(shapeOf(chosenPen(), from, square));
    else
      this.#analysis.say(
        gettext("Pick where the arrow ends, or %(square)s again for a circle.", { square }),
      );
    this.#analysis.paint();
    return true;
  }

  cancel() {
    this.#anchor = null;
    this.#analysis.paint();
  }

  #drop() {
    this.#stroke = null;
    this.cancel();
  }

  /** @param {PointerEvent} event */
  #press(event) {
    const draws = event.button === 2 || (event.button === 0 && this.#tab.checked);
    const from = this.#analysis.board.cellUnder(event)?.dataset.square;
    if (!draws || !from || !event.isPrimary) return;
    event.stopPropagation();
    this.#analysis.board.element.setPointerCapture(event.pointerId);
    const modifiers =
      Number(event.shiftKey || event.ctrlKey) + 2 * Number(event.altKey || event.metaKey);
    this.#stroke = { pen: modifiers ? Object.keys(PENS)[modifiers] : chosenPen(), from, to: from };
    this.cancel();
  }

  /** @param {PointerEvent} event */
  #drag(event) {
    if (!this.#stroke || !event.isPrimary) return;
    const to = this.#analysis.board.cellUnder(event)?.dataset.square;
    if (to === this.#stroke.to) return;
    this.#stroke.to = to;
    this.#analysis.paint();
  }

  #release() {
    if (!this.#stroke) return;
    const [shape] = this.shapes;
    this.#drop();
    if (shape) this.#toggle(shape);
  }

  /** @param {string} shape */
  #toggle(shape) {
    const { node, limits } = this.#analysis;
    const shapes = toggleShape(node.notes.shapes, shape);
    if (shapes.length > limits.shapes) {
      const most = limits.shapes;
      return showMessage(gettext("A position has at most %(most)s arrows and circles.", { most }));
    }
    this.#analysis.annotate({ shapes });
    this.#analysis.say(shapes.includes(shape) ? describeShape(shape) : gettext("Erased."));
  }
}

const chosenPen = () => find("#pens :checked", HTMLInputElement).value;

/** @param {string} pen @param {string} from @param {string} to */
const shapeOf = (pen, from, to) => pen + from + (to === from ? "" : to);
