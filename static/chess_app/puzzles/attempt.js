// One dealing of a puzzle: the board, the player's moves, and the answers to them.
import { find } from "../../hall/dom.js";
import { gettext } from "../../hall/i18n.js";
import { sendOrder } from "../../hall/orders.js";
import { after, numberOf, squaresOf, timeline, turnOf } from "../rules/timeline.js";
import { show } from "./panel.js";

/** @import { Board } from "../board/board.js" */
/** @import { Position } from "../rules/timeline.js" */
/** @typedef {{ id: number, attempts: number, fen: string, lastMove: string, played: string, reviewUrl: string | null }} Puzzle */

const STEP_MS = 900;

export class Attempt {
  /** Whether the player may move. */
  isOpen = false;
  #board;
  #timer = 0;

  /** @param {Puzzle} puzzle @param {Board} board */
  constructor(puzzle, board) {
    this.puzzle = puzzle;
    this.#board = board;
    if (board.bottom !== turnOf(puzzle.fen)) board.flip();
    find("#review", HTMLAnchorElement).href = puzzle.reviewUrl ?? "";
    this.open({ slide: false });
  }

  open({ slide = true } = {}) {
    const { fen, played } = this.puzzle;
    this.stop();
    this.isOpen = true;
    this.#board.show(startOf(this.puzzle), { slide });
    show({
      title: turnOf(fen) === "w" ? gettext("White to move") : gettext("Black to move"),
      detail: gettext("In the game you played %(move)s. Find a better move.", {
        move: this.#written([played]),
      }),
      controls: ["give-up", "typing"],
    });
  }

  stop() {
    clearTimeout(this.#timer);
  }

  /** @param {string} uci a legal move @param {boolean} slide */
  async answer(uci, slide) {
    this.#board.show(after(this.puzzle.fen, uci), { slide });
    const { isRight, refutation, best, counts } = await this.#send(uci);
    if (isRight) {
      const detail =
        uci === best
          ? gettext("%(move)s is the best move.", { move: this.#written([uci]) })
          : gettext("Your move is about as good as the best, %(move)s.", {
              move: this.#written([best]),
            });
      return show({
        title: gettext("Right!"),
        detail,
        tone: "right",
        controls: this.#ends(),
        counts,
      });
    }
    const line = this.#written([uci, ...refutation]);
    const detail = refutation.length
      ? gettext("See what follows: %(line)s", { line })
      : gettext("%(move)s ends the game in a draw.", { move: line });
    show({
      title: gettext("Not that one"),
      detail,
      tone: "wrong",
      controls: ["retry", "give-up"],
      counts,
    });
    this.#playOut(timeline(this.puzzle.fen, [uci, ...refutation]).slice(2));
  }

  async giveUp() {
    const { best, counts } = await this.#send("");
    this.#board.show(startOf(this.puzzle), { arrows: [{ uci: best, kind: "advice" }] });
    show({
      title: gettext("%(move)s is the best move.", { move: this.#written([best]) }),
      detail: gettext("This puzzle will come back soon."),
      controls: this.#ends(),
      counts,
    });
  }

  /** @param {string} move */
  async #send(move) {
    const { id, attempts } = this.puzzle;
    this.stop();
    this.isOpen = false;
    show({ title: gettext("Checking…") });
    try {
      return await sendOrder(`${id}/answer`, { fields: { attempts: String(attempts), move } });
    } catch (error) {
      this.open();
      throw error;
    }
  }

  /** @param {Position[]} positions */
  #playOut([next, ...rest]) {
    if (!next) return;
    this.#timer = setTimeout(() => {
      this.#board.show(next);
      this.#playOut(rest);
    }, STEP_MS);
  }

  #ends() {
    return this.puzzle.reviewUrl ? ["next", "review"] : ["next"];
  }

  /** `12… Nf6 13. Qxf7#` @param {string[]} moves from the puzzle's position, in UCI */
  #written(moves) {
    const made = timeline(this.puzzle.fen, moves).flatMap(({ move }) => move ?? []);
    const words = made.map((move, index) =>
      index === 0 || move.color === "w" ? `${numberOf(move)}\u00a0${move.san}` : move.san,
    );
    return words.join(" ");
  }
}

/** @param {Puzzle} puzzle */
export function startOf({ fen, lastMove }) {
  return { ...timeline(fen, [])[0], move: lastMove ? squaresOf(lastMove) : null };
}
