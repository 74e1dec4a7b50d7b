// Solving puzzles that have a fixed solution, which only the server knows: a set's, or the library's.
import { find } from "../../hall/dom.js";
import { gettext } from "../../hall/i18n.js";
import { sendOrder } from "../../hall/orders.js";
import { onPress } from "../../hall/taps.js";
import { describeMove } from "../board/speech.js";
import { after, squaresOf, timeline } from "../rules/timeline.js";
import { show } from "./panel.js";
import { startOf, whoMoves, writeLine } from "./positions.js";
import { Table } from "./table.js";

/**
 * @typedef {{ fen: string, lastMove: string, path: string, fields?: Record<string, string> }} Puzzle
 * @typedef {Parameters<typeof show>[0]} Words
 */

const REPLY_AFTER_MS = 450;
const WRONG_STAYS_MS = 800;

export class Solver {
  table = new Table();
  /** @type {Puzzle} */
  #puzzle = { fen: "", lastMove: "", path: "" };
  /** The right moves so far, each with its reply. @type {string[]} */
  #line = [];
  /** Of the next move: nothing, its first square, or all of it. */
  #help = "";
  /** The puzzle about which the server has yet to answer. @type {Puzzle | null} */
  #asking = null;
  #page;

  /**
   * @param {object} page
   * @param {(answer: any) => void} page.hear Is given each answer of the server.
   * @param {() => Partial<Words>} page.ending The way on from a solved puzzle.
   */
  constructor(page) {
    this.#page = page;
    onPress(find("#hint"), () => this.#askForHelp("hint"));
    onPress(find("#give-up"), () => this.#askForHelp("answer"));
  }

  /** @param {Puzzle} puzzle @param {string} [detail] */
  begin(puzzle, detail = gettext("Find the best move.")) {
    this.#puzzle = { ...puzzle };
    this.#line = [];
    this.#help = "";
    this.table.lay(puzzle);
    this.#ask({ title: whoMoves(puzzle.fen), detail });
  }

  get #position() {
    const played = timeline(this.#puzzle.fen, this.#line);
    return this.#line.length ? played[this.#line.length] : startOf(this.#puzzle);
  }

  /** @param {Words} [words] Without them, the card stays as it is. */
  #ask(words) {
    const help = this.#help;
    this.table.ask(this.#position, (uci) => this.#play(uci), {
      marks: { hint: help ? [squaresOf(help).from] : [] },
      arrows: help.length > 2 ? [{ uci: help, kind: "advice" }] : [],
    });
    if (words) show({ ...words, controls: this.#controls });
  }

  get #controls() {
    if (this.#help.length > 2) return ["typing"];
    return [this.#help ? "give-up" : "hint", "typing"];
  }

  /** @param {string} uci */
  async #play(uci) {
    const { fen } = this.#position;
    const answer = await this.#send([uci], "");
    if (!answer) return;
    const move = writeLine(fen, [uci]);
    this.table.judge(answer.isWrong ? "wrong" : "right");
    if (answer.isWrong) {
      const detail = gettext("%(move)s is not the move. Try another.", { move });
      show({ title: gettext("Not that one"), detail, tone: "wrong", controls: this.#controls });
      return this.table.later(() => this.#ask(), WRONG_STAYS_MS);
    }
    this.#line = answer.line;
    this.#help = "";
    if (answer.isSolved) {
      const detail = writeLine(this.#puzzle.fen, this.#line);
      return show({ title: gettext("Right!"), detail, tone: "right", ...this.#page.ending() });
    }
    const reply = after(after(fen, uci).fen, answer.line.at(-1)).move;
    const detail = reply ? describeMove(reply) : "";
    const words = { title: gettext("Good. Go on!"), detail };
    this.table.later(() => this.#ask({ ...words, tone: "right" }), REPLY_AFTER_MS);
  }

  /** @param {"hint" | "answer"} wants */
  async #askForHelp(wants) {
    const answer = this.#asking === this.#puzzle ? null : await this.#send([], wants);
    if (!answer) return;
    this.#help = answer.help;
    const { fen } = this.#position;
    const move = wants === "answer" && after(fen, answer.help).move;
    const detail = move
      ? gettext("Play the move that the arrow shows. %(move)s", { move: describeMove(move) })
      : gettext("Move the piece on %(square)s.", { square: answer.help });
    this.#ask({ title: whoMoves(fen), detail });
  }

  /** Gives null if another puzzle has begun meanwhile. @param {string[]} next @param {string} wants */
  async #send(next, wants) {
    const puzzle = this.#puzzle;
    const moves = [...this.#line.filter((_, ply) => ply % 2 === 0), ...next].join(" ");
    this.table.close();
    this.#asking = puzzle;
    try {
      const answer = await sendOrder(puzzle.path, { fields: { ...puzzle.fields, moves, wants } });
      this.#page.hear(answer);
      return puzzle === this.#puzzle ? answer : null;
    } catch (error) {
      if (puzzle === this.#puzzle) this.#ask();
      throw error;
    } finally {
      if (this.#asking === puzzle) this.#asking = null;
    }
  }
}
