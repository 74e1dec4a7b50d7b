// One dealing of a puzzle from the player's own games: their moves, and the answers to them.
import { find } from "../../hall/dom.js";
import { gettext } from "../../hall/i18n.js";
import { sendOrder } from "../../hall/orders.js";
import { timeline } from "../rules/timeline.js";
import { show } from "./panel.js";
import { startOf, whoMoves, writeLine } from "./positions.js";

/** @import { Table } from "./table.js" */
/** @import { Position } from "../rules/timeline.js" */
/** @typedef {{ id: number, attempts: number, fen: string, lastMove: string, played: string, reviewUrl: string | null }} Puzzle */

const STEP_MS = 900;

export class Attempt {
  #table;

  /** @param {Puzzle} puzzle @param {Table} table */
  constructor(puzzle, table) {
    this.puzzle = puzzle;
    this.#table = table;
    table.lay(puzzle);
    find("#review", HTMLAnchorElement).href = puzzle.reviewUrl ?? "";
    this.open();
  }

  open() {
    const { fen, played } = this.puzzle;
    this.#table.ask(startOf(this.puzzle), (uci) => this.#answer(uci));
    show({
      title: whoMoves(fen),
      detail: gettext("In the game you played %(move)s. Find a better move.", {
        move: this.#written([played]),
      }),
      controls: ["give-up", "typing"],
    });
  }

  /** @param {string} uci a legal move */
  async #answer(uci) {
    const { isRight, refutation, best, counts } = await this.#send(uci);
    this.#table.judge(isRight ? "right" : "wrong");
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
    this.#table.show(startOf(this.puzzle), { arrows: [{ uci: best, kind: "advice" }] });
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
    this.#table.close();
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
    this.#table.later(() => {
      this.#table.show(next);
      this.#playOut(rest);
    }, STEP_MS);
  }

  #ends() {
    return this.puzzle.reviewUrl ? ["next", "review"] : ["next"];
  }

  /** @param {string[]} moves from the puzzle's position, in UCI */
  #written(moves) {
    return writeLine(this.puzzle.fen, moves);
  }
}
