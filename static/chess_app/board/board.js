// A board to look at: a grid of marked and labelled squares, under the pieces and arrows.
import { SQUARES } from "chess.js";
import { make } from "../../hall/dom.js";
import { gettext } from "../../hall/i18n.js";
import { opposite, piecesOf } from "../rules/timeline.js";
import { Pieces } from "./pieces.js";
import { drawShapes } from "./shapes.js";
import { describePiece } from "./speech.js";
import { draw } from "./svg.js";

/** @import { Color, Square } from "chess.js" */
/** @import { Figure } from "./shapes.js" */
/** @typedef {{ fen: string, move: { from: Square, to: Square } | null, check: Square | null }} Shown */
/** @typedef {Record<string, (Square | null | undefined)[]>} Marks Squares by CSS class. */

/** @param {HTMLElement} parent @param {string} className @param {string} [role] */
function add(parent, className, role) {
  const child = parent.appendChild(make("div", { className }));
  if (role) child.setAttribute("role", role);
  return child;
}

export class Board {
  /** From the top left, as seen. @type {HTMLElement[]} */
  #cells = [];
  #pieces;
  #overlay;
  /** @type {Figure[]} */
  #figures = [];
  /** @type {Marks} */
  #marks = {};
  /** @type {Marks} */
  #inputMarks = {};

  /** @param {HTMLElement} element @param {Shown} position @param {Color} bottom @param {number} [slideMs] */
  constructor(element, position, bottom, slideMs) {
    this.element = element;
    this.position = position;
    this.bottom = bottom;
    this.grid = add(element, "squares", "grid");
    this.grid.setAttribute("aria-label", gettext("Chessboard"));
    for (let rank = 0; rank < 8; rank++) {
      const row = add(this.grid, "rank", "row");
      for (let file = 0; file < 8; file++) this.#cells.push(add(row, "square", "gridcell"));
    }
    const layer = add(element, "pieces-on-board");
    layer.setAttribute("aria-hidden", "true");
    this.#pieces = new Pieces(layer, position.fen, bottom, slideMs);
    this.#overlay = draw(element, "svg", {
      class: "shapes",
      viewBox: "0 0 8 8",
      "aria-hidden": "true",
    });
    this.#paint();
  }

  /**
   * @param {Shown} position
   * @param {object} [extras]
   * @param {Marks} [extras.marks]
   * @param {Figure[]} [extras.arrows] The page's own, such as a hint.
   * @param {string[]} [extras.shapes] What a person drew: `Ge2e4` is a green arrow, `Rd5` a red circle.
   * @param {boolean} [extras.slide]
   */
  show(position, { marks = {}, arrows = [], shapes = [], slide = true } = {}) {
    this.position = position;
    this.#marks = marks;
    this.#pieces.show(position.fen, slide);
    this.#figures = [
      ...arrows,
      ...shapes.map((shape) => ({ uci: shape.slice(1), kind: shape[0] })),
    ];
    drawShapes(this.#overlay, this.#figures, this.bottom);
    this.#paint();
  }

  /** The marks of a move in the making, which outlast `show`. @param {Marks} marks */
  markInput(marks) {
    this.#inputMarks = marks;
    this.#paint();
  }

  flip() {
    this.bottom = opposite(this.bottom);
    this.#pieces.turn(this.bottom);
    drawShapes(this.#overlay, this.#figures, this.bottom);
    this.#paint();
  }

  /** @param {number} column @param {number} row Both from the top left, as seen. */
  cellAt(column, row) {
    return [column, row].every((n) => n >= 0 && n < 8) ? this.#cells[row * 8 + column] : null;
  }

  /** Measured at each call, so that no change of layout can mislead it. @param {MouseEvent} event */
  cellUnder({ clientX, clientY }) {
    const { left, top, width, height } = this.grid.getBoundingClientRect();
    return this.cellAt(
      Math.floor(((clientX - left) / width) * 8),
      Math.floor(((clientY - top) / height) * 8),
    );
  }

  /** @param {HTMLElement} cell */
  placeOf(cell) {
    const index = this.#cells.indexOf(cell);
    return { column: index % 8, row: Math.floor(index / 8) };
  }

  #paint() {
    const { fen, move, check } = this.position;
    const pieces = new Map(piecesOf(fen).map((piece) => [piece.square, piece]));
    const marks = Object.entries({
      last: [move?.from, move?.to],
      check: [check],
      ...this.#marks,
      ...this.#inputMarks,
    });
    for (const [index, cell] of this.#cells.entries()) {
      const square = SQUARES[this.bottom === "w" ? index : 63 - index];
      const piece = pieces.get(square);
      const classes = marks.filter(([, squares]) => squares.includes(square)).map(([name]) => name);
      const words = [
        square,
        piece && describePiece(piece),
        classes.includes("target") && gettext("can move here"),
      ];
      cell.className = ["square", ...classes, ...(piece ? ["occupied"] : [])].join(" ");
      cell.setAttribute("aria-label", words.filter(Boolean).join(", "));
      cell.setAttribute("aria-selected", String(classes.includes("selected")));
      Object.assign(cell.dataset, { square, file: square[0], rank: square[1] });
    }
  }
}
