// Moving pieces by drag, by two clicks or taps, and by arrow keys: all of them pick squares.

import { piecesOf } from "../rules/timeline.js";
import { pieceIcon } from "./pieces.js";

/** @import { Square } from "chess.js" */

const DRAG_FROM_PX = 5;
/** @type {Record<string, [number, number]>} */
const STEPS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** @param {HTMLElement | null} cell */
const squareOf = (cell) => /** @type {Square | undefined} */ (cell?.dataset.square);

export class BoardInput {
  #board;
  #player;
  /** @type {Square | null} */
  #selected = null;
  /** @type {{ x: number, y: number, again: boolean, ghost?: SVGElement, over?: Square } | null} */
  #held = null;
  #cursor;

  /**
   * @param {import("./board.js").Board} board
   * @param {object} player
   * @param {(from: Square) => Square[] | null} player.targets Null if the piece may not be picked.
   * @param {(from: Square, to: Square, dropped: boolean) => void} player.move
   * @param {() => void} player.cancel
   * @param {(square: Square) => boolean} [player.claim] Takes a picked square for another use.
   */
  constructor(board, player) {
    this.#board = board;
    this.#player = player;
    this.#cursor = /** @type {HTMLElement} */ (board.cellAt(4, 6));
    this.#cursor.tabIndex = 0;
    const { grid } = board;
    grid.classList.add("playable");
    grid.addEventListener("pointerdown", (event) => this.#press(event));
    grid.addEventListener("pointermove", (event) => this.#drag(event));
    grid.addEventListener("pointerup", (event) => this.#release(event));
    grid.addEventListener("pointercancel", () => this.#select(null));
    // The click that follows a tap would press whatever the move has opened under the finger.
    grid.addEventListener("touchend", (event) => event.cancelable && event.preventDefault());
    grid.addEventListener("keydown", (event) => this.#key(event));
    grid.addEventListener("contextmenu", (event) => {
      event.preventDefault();
      // A long press on a touch screen raises this too, and is only a slow drag.
      if (event.button === 2) this.#cancel();
    });
  }

  /** Keeps the piece in hand through a change of position, if it is still there to move. */
  refresh() {
    const from = this.#selected;
    const targets = from && this.#player.targets(from);
    if (from && !targets) return this.#select(null);
    this.#board.markInput({ selected: [from], target: targets ?? [], over: [this.#held?.over] });
  }

  /** @param {Square | null} square */
  #select(square) {
    this.#held?.ghost?.remove();
    this.#held = null;
    this.#selected = square;
    for (const piece of this.#board.element.querySelectorAll(".lifted")) {
      piece.classList.remove("lifted");
    }
    this.refresh();
  }

  #cancel() {
    this.#select(null);
    this.#player.cancel();
  }

  /** Sends the selected piece to `to` if it can go there. @param {Square | undefined} to */
  #send(to, dropped = false) {
    const from = this.#selected;
    if (!from || !to || !this.#player.targets(from)?.includes(to)) return false;
    this.#select(null);
    this.#player.move(from, to, dropped);
    return true;
  }

  /** @param {Square | undefined} square */
  #pick(square) {
    if (square && this.#player.claim?.(square)) return this.#select(null);
    if (this.#send(square)) return;
    if (square && this.#player.targets(square)) this.#select(square);
    else this.#cancel();
  }

  /** @param {PointerEvent} event */
  #press(event) {
    if (event.button !== 0 || !event.isPrimary) return;
    const square = squareOf(this.#board.cellUnder(event));
    const again = square === this.#selected;
    this.#pick(square);
    if (!this.#selected) return;
    this.#held = { x: event.clientX, y: event.clientY, again };
    this.#board.grid.setPointerCapture(event.pointerId);
  }

  /** @param {PointerEvent} event */
  #drag(event) {
    const held = this.#held;
    if (!held || !event.isPrimary) return;
    if (Math.hypot(event.clientX - held.x, event.clientY - held.y) >= DRAG_FROM_PX) {
      held.ghost ??= this.#lift();
    }
    if (!held.ghost) return;
    const { left, top } = this.#board.element.getBoundingClientRect();
    held.ghost.style.left = `${event.clientX - left}px`;
    held.ghost.style.top = `${event.clientY - top}px`;
    const over = squareOf(this.#board.cellUnder(event));
    if (over !== held.over) {
      held.over = over;
      this.refresh();
    }
  }

  #lift() {
    const { element, position } = this.#board;
    const piece = piecesOf(position.fen).find(({ square }) => square === this.#selected);
    if (!piece) return undefined;
    element.querySelector(`[data-piece][data-square=${piece.square}]`)?.classList.add("lifted");
    const ghost = element.appendChild(pieceIcon(piece.color, piece.type));
    ghost.classList.add("ghost");
    return ghost;
  }

  /** @param {PointerEvent} event */
  #release(event) {
    // After a move by mouse the arrow keys step through the game, wherever the click fell.
    this.#cursor.blur();
    const held = this.#held;
    if (!held || !event.isPrimary) return;
    const square = squareOf(this.#board.cellUnder(event));
    if (this.#send(square, true)) return;
    this.#select(square === this.#selected && !held.again ? square : null);
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    const square = squareOf(this.#cursor);
    if (event.key in STEPS) {
      const { column, row } = this.#board.placeOf(this.#cursor);
      const [right, down] = STEPS[event.key];
      const next = this.#board.cellAt(column + right, row + down) ?? this.#cursor;
      this.#cursor.removeAttribute("tabindex");
      this.#cursor = next;
      next.tabIndex = 0;
      next.focus();
    } else if (event.key === "Enter" || event.key === " ") {
      if (square === this.#selected) this.#select(null);
      else this.#pick(square);
    } else if (event.key === "Escape") this.#cancel();
    else return;
    event.preventDefault();
  }
}
