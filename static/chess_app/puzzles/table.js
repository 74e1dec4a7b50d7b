// The board of a puzzle page, which takes moves by pointer, by keys and as typed text.
import { find } from "../../hall/dom.js";
import { showMessage } from "../../hall/messages.js";
import { Refusal } from "../../hall/orders.js";
import { Board } from "../board/board.js";
import { BoardInput } from "../board/input.js";
import { describePosition } from "../board/speech.js";
import { askForPromotion } from "../game/dialogs.js";
import { moversTargets, promotes } from "../rules/moves.js";
import { after, turnOf } from "../rules/timeline.js";
import { readTyped } from "../rules/typed-moves.js";
import { startOf } from "./positions.js";

/**
 * @import { Square } from "chess.js"
 * @import { Shown } from "../board/board.js"
 * @typedef {Parameters<Board["show"]>[1]} Extras
 */

export class Table {
  /** Made with the first puzzle. @type {{ board: Board, input: BoardInput } | undefined} */
  #parts;
  /** The move that is asked for now. @type {{ fen: string, take: (uci: string) => Promise<unknown> } | null} */
  #question = null;
  #timer = 0;

  constructor() {
    find("#typing").addEventListener("submit", (event) => {
      event.preventDefault();
      this.#takeTyped(find("#typing input", HTMLInputElement));
    });
  }

  /** Turns the board to a new puzzle's solver. @param {{ fen: string, lastMove: string }} puzzle */
  lay(puzzle) {
    const side = turnOf(puzzle.fen);
    find("#board").hidden = false;
    this.#parts ??= this.#build(startOf(puzzle));
    if (this.#parts.board.bottom !== side) this.#parts.board.flip();
    this.show(startOf(puzzle), { slide: false });
  }

  hide() {
    this.close();
    find("#board").hidden = true;
  }

  /** @param {Shown} position @param {Extras} [extras] */
  show(position, extras) {
    this.close();
    this.#parts?.board.show(position, extras);
  }

  /**
   * Shows a position, and takes one legal move in it.
   * @param {Shown} position @param {(uci: string) => Promise<unknown>} take @param {Extras} [extras]
   */
  ask(position, take, extras) {
    this.show(position, extras);
    this.#question = { fen: position.fen, take };
    find("#board").toggleAttribute("data-open", true);
    find("#position").textContent = describePosition(position.fen);
  }

  /** Marks the square on which the last move ended. @param {"right" | "wrong"} verdict */
  judge(verdict) {
    const board = this.#parts?.board;
    board?.show(board.position, { marks: { [verdict]: [board.position.move?.to] } });
  }

  /** Takes no move until the next `ask`, and drops what was to happen `later`. */
  close() {
    clearTimeout(this.#timer);
    this.#question = null;
    find("#board").removeAttribute("data-open");
    this.#parts?.input.refresh();
  }

  /** @param {() => void} action @param {number} ms */
  later(action, ms) {
    this.#timer = setTimeout(action, ms);
  }

  /** @param {Shown} position */
  #build(position) {
    const board = new Board(find("#board"), position, turnOf(position.fen));
    const input = new BoardInput(board, {
      targets: (from) => this.#question && moversTargets(this.#question.fen, from),
      move: (from, to, dropped) => this.#move(from, to, dropped),
      cancel() {},
    });
    return { board, input };
  }

  /** @param {Square} from @param {Square} to @param {boolean} dropped */
  async #move(from, to, dropped) {
    const question = this.#question;
    if (!question) return;
    if (!promotes(question.fen, from, to)) return this.#answer(from + to, !dropped);
    const piece = await askForPromotion(turnOf(question.fen));
    if (piece && question === this.#question) await this.#answer(from + to + piece, true);
  }

  /** @param {HTMLInputElement} field */
  #takeTyped(field) {
    const typed = field.value.trim();
    if (!this.#question || !typed) return;
    const { uci, problem } = readTyped(this.#question.fen, typed);
    if (problem) return showMessage(problem);
    field.value = "";
    void this.#answer(uci, true);
  }

  /** @param {string} uci @param {boolean} slide */
  async #answer(uci, slide) {
    if (!this.#question) return;
    const { fen, take } = this.#question;
    this.show(after(fen, uci), { slide });
    try {
      await take(uci);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      showMessage(error.message);
    }
  }
}
