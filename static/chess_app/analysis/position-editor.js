// The dialog in which a position is set up: a board, a palette, the side to move and castling.
import { DEFAULT_POSITION, SQUARES } from "chess.js";
import { find, make } from "../../hall/dom.js";
import { gettext } from "../../hall/i18n.js";
import { Board } from "../board/board.js";
import { BoardInput } from "../board/input.js";
import { pieceIcon } from "../board/pieces.js";
import { describePiece } from "../board/speech.js";
import { piecesOf } from "../rules/timeline.js";
import { SetUp } from "./set-up.js";

/** @import { Color, PieceSymbol, Square } from "chess.js" */

const EMPTY = "8/8/8/8/8/8/8/8 w - - 0 1";
const TYPES = /** @type {PieceSymbol[]} */ ([..."kqrbnp"]);
const HAND = "hand";

/** @param {string} name */
const inputs = (name) =>
  [...find("#set-up").querySelectorAll("input")].filter((input) => input.name === name);

export class PositionEditor {
  #setUp = new SetUp(EMPTY);
  #board = new Board(find("#set-up-board"), { fen: EMPTY, move: null, check: null }, "w");
  #input = new BoardInput(this.#board, {
    targets: (from) => (this.#setUp.pieces.has(from) ? SQUARES.filter((to) => to !== from) : null),
    move: (from, to) => {
      this.#setUp.move(from, to);
      this.#showChange(to);
    },
    cancel() {},
    claim: (square) => {
      const tool = find("#palette :checked", HTMLInputElement).value;
      if (tool === HAND) return false;
      this.#setUp.put(square, tool);
      this.#showChange(square);
      return true;
    },
  });

  constructor() {
    for (const color of /** @type {Color[]} */ (["w", "b"])) {
      for (const type of TYPES) {
        const value = color === "w" ? type.toUpperCase() : type;
        const ariaLabel = describePiece({ color, type });
        const radio = make("input", { type: "radio", name: "tool", value, ariaLabel });
        find("#palette").append(make("label", { title: ariaLabel }, radio, pieceIcon(color, type)));
      }
    }
    for (const radio of inputs("turn")) {
      radio.addEventListener("change", () => (this.#setUp.turn = radio.value));
    }
    for (const box of inputs("castling")) {
      box.addEventListener("change", () =>
        this.#setUp.rights[box.checked ? "add" : "delete"](box.value),
      );
    }
    find("#set-up-clear").addEventListener("click", () => this.#begin(EMPTY));
    find("#set-up-start").addEventListener("click", () => this.#begin(DEFAULT_POSITION));
  }

  get fen() {
    return this.#setUp.fen;
  }

  /** @param {{ fen: string, bottom: Color }} shown */
  open({ fen, bottom }) {
    if (bottom !== this.#board.bottom) this.#board.flip();
    for (const radio of inputs("tool")) radio.checked = radio.value === HAND;
    this.#begin(fen);
  }

  /** @param {string} fen */
  #begin(fen) {
    this.#setUp = new SetUp(fen);
    this.#show();
  }

  /** @param {Square} square */
  #showChange(square) {
    this.#show();
    const piece = piecesOf(this.fen).find((one) => one.square === square);
    find("#set-up [role=status]").textContent =
      `${square}, ${piece ? describePiece(piece) : gettext("empty")}`;
  }

  #show() {
    const { fen, turn, rights, possibleRights } = this.#setUp;
    this.#board.show({ fen, move: null, check: null }, { slide: false });
    this.#input.refresh();
    find("#set-up [role=alert]").textContent = "";
    for (const radio of inputs("turn")) radio.checked = radio.value === turn;
    for (const box of inputs("castling")) {
      box.disabled = !possibleRights.includes(box.value);
      box.checked = !box.disabled && rights.has(box.value);
    }
  }
}
