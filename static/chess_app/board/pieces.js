// The pieces on a board, which cm-chessboard draws and animates. Its own input and
// coordinates are left out: they write style attributes, which the hall's CSP forbids.
import { Chessboard } from "cm-chessboard/src/Chessboard.js";
import { prefersReducedMotion } from "../../hall/dom.js";
import { draw } from "./svg.js";

const SLIDE_MS = 170;
const PIECE_SPRITE = import.meta.resolve("../../vendor/cm-chessboard/assets/pieces/standard.svg");

/**
 * One piece by itself. The page must have a board, which brings the pictures.
 * @param {string} color @param {string} type
 */
export function pieceIcon(color, type) {
  const icon = draw(null, "svg", {
    viewBox: "0 0 40 40",
    "aria-hidden": "true",
    class: "piece-icon",
  });
  draw(icon, "use", { href: `#${color}${type}` });
  return icon;
}

export class Pieces {
  #board;
  /** What to draw once the running animation has ended. @type {{ fen: string, slide: boolean } | null} */
  #next = null;
  #isDrawing = false;
  /** cm-chessboard takes one turn of the board at a time. @type {Promise<unknown>} */
  #turning = Promise.resolve();

  /** @param {HTMLElement} element @param {string} fen @param {string} bottom */
  constructor(element, fen, bottom, slideMs = SLIDE_MS) {
    this.#board = new Chessboard(element, {
      position: fen,
      orientation: bottom,
      style: {
        cssClass: "hall",
        showCoordinates: false,
        pieces: { file: PIECE_SPRITE },
        animationDuration: prefersReducedMotion() ? 0 : slideMs,
      },
    });
  }

  /** @param {string} fen @param {boolean} slide */
  show(fen, slide) {
    // cm-chessboard would animate every position in turn, and fall behind a held arrow key.
    const skipsOne = this.#next !== null && this.#next.fen !== fen;
    this.#next = { fen, slide: slide && !skipsOne };
    if (!this.#isDrawing) void this.#draw();
  }

  /** @param {string} bottom */
  turn(bottom) {
    this.#turning = this.#turning.then(() => this.#board.setOrientation(bottom));
  }

  async #draw() {
    this.#isDrawing = true;
    while (this.#next) {
      const { fen, slide } = this.#next;
      this.#next = null;
      await this.#board.setPosition(fen, slide);
    }
    this.#isDrawing = false;
  }
}
