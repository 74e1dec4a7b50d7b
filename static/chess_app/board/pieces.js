// The pieces and arrows on a board, which cm-chessboard draws and animates. Its own input and
// coordinates are left out: they write style attributes, which the hall's CSP forbids.
import { Chessboard } from "cm-chessboard/src/Chessboard.js";
import { Arrows } from "cm-chessboard/src/extensions/arrows/Arrows.js";
import { prefersReducedMotion } from "../../hall/dom.js";

const SVG = "http://www.w3.org/2000/svg";
const SLIDE_MS = 170;
const PIECE_SPRITE = import.meta.resolve("../../vendor/cm-chessboard/assets/pieces/standard.svg");
const ARROW_SPRITE = import.meta.resolve(
  "../../vendor/cm-chessboard/assets/extensions/arrows/arrows.svg",
);

/** @typedef {{ uci: string, kind: string }} Arrow */

/**
 * One piece by itself. The page must have a board, which brings the pictures.
 * @param {string} color @param {string} type
 */
export function pieceIcon(color, type) {
  const icon = document.createElementNS(SVG, "svg");
  icon.setAttribute("viewBox", "0 0 40 40");
  icon.setAttribute("aria-hidden", "true");
  icon.classList.add("piece-icon");
  icon.appendChild(document.createElementNS(SVG, "use")).setAttribute("href", `#${color}${type}`);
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
      extensions: [
        { class: Arrows, props: { sprite: ARROW_SPRITE, headSize: 6, offsetFrom: 0.4 } },
      ],
    });
  }

  /** @param {string} fen @param {Arrow[]} arrows @param {boolean} slide */
  show(fen, arrows, slide) {
    // cm-chessboard would animate every position in turn, and fall behind a held arrow key.
    const skipsOne = this.#next !== null && this.#next.fen !== fen;
    this.#next = { fen, slide: slide && !skipsOne };
    if (!this.#isDrawing) void this.#draw();
    this.#board.removeArrows();
    for (const { uci, kind } of arrows) {
      this.#board.addArrow({ class: `arrow-${kind}` }, uci.slice(0, 2), uci.slice(2, 4));
    }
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
