// Draws a class's board, with what is said beside it, for a pupil or for the projector.
import { DEFAULT_POSITION } from "chess.js";
import { find, make, setText } from "../../hall/dom.js";
import { gettext } from "../../hall/i18n.js";
import { describeShape } from "../analysis/notes.js";
import { Board } from "../board/board.js";
import { describeMove, describePosition } from "../board/speech.js";
import { startOf, whoMoves } from "../puzzles/positions.js";
import { timeline } from "../rules/timeline.js";
import { countRow, MOST_ARROWS, numberArrows } from "./counts.js";
import { countAnswers, moveIn, tally } from "./state.js";

/**
 * @import { ClassBoard } from "./state.js"
 * @typedef {{ mayAnswer: boolean, answer: string, isSending: boolean }} Own The reader's part in a question.
 */

/** A screen reader is not told of positions that are only stepped past. */
const SPEAK_AFTER_MS = 300;

export class ClassBoardView {
  board = new Board(find("#board"), timeline(DEFAULT_POSITION, [])[0], "w");
  #numbers = this.board.element.appendChild(make("div", { className: "arrow-numbers" }));
  /** What was last read out. @type {ClassBoard | undefined} */
  #spoken;
  #speechTimer = 0;

  constructor() {
    this.#numbers.setAttribute("aria-hidden", "true");
  }

  /** @param {ClassBoard} shown @param {Own} own */
  show(shown, own) {
    const { fen, shapes, comment, bottom, question } = shown;
    const { board } = this;
    const counts = question ? tally(fen, question) : [];
    const drawn = counts.slice(0, MOST_ARROWS);
    const others = drawn.filter(({ uci }) => uci !== own.answer);
    const arrows = others.map(({ uci }) => ({ uci, kind: "answers" }));
    if (own.answer) arrows.push({ uci: own.answer, kind: "own-answer" });
    const slide = !board.element.hidden && board.bottom === bottom;
    board.element.hidden = false;
    if (board.bottom !== bottom) board.flip();
    board.show(startOf(shown), { shapes, arrows, slide });
    numberArrows(this.#numbers, drawn, bottom);

    this.#say(...headline(shown, own), { isOn: true });
    setText(find("#answered"), question ? countAnswers(question.answered) : "");
    setText(find("#comment"), comment);
    setText(find("#position"), describePosition(fen));
    const rows = counts.map((count) =>
      make("li", { className: count.uci === own.answer ? "own" : "" }, ...countRow(count)),
    );
    find("#counts").replaceChildren(...rows);
    find(".class-board").classList.toggle("asking", own.mayAnswer);
    clearTimeout(this.#speechTimer);
    this.#speechTimer = setTimeout(() => this.#speak(shown), SPEAK_AFTER_MS);
  }

  /** @param {string} title @param {string} [detail] */
  showNothing(title, detail = "") {
    clearTimeout(this.#speechTimer);
    this.#spoken = undefined;
    this.board.element.hidden = true;
    find(".class-board").classList.remove("asking");
    for (const id of ["answered", "comment", "position", "counts", "spoken"]) {
      find(`#${id}`).replaceChildren();
    }
    this.#say(title, detail, { isOn: false });
  }

  /** @param {string} title @param {string} detail @param {{ isOn: boolean }} state */
  #say(title, detail, { isOn }) {
    setText(find("#headline h2"), title);
    setText(find("#headline p"), detail);
    document.getElementById("back")?.toggleAttribute("hidden", isOn);
  }

  /** Only what is new since the last time. @param {ClassBoard} shown */
  #speak(shown) {
    const before = this.#spoken;
    const isElsewhere = before?.fen !== shown.fen;
    const move = before && moveIn(before.fen, shown.lastMove);
    const shapes = shown.shapes.filter((one) => isElsewhere || !before?.shapes.includes(one));
    const words = [
      isElsewhere && (move?.after === shown.fen ? describeMove(move) : describePosition(shown.fen)),
      (isElsewhere || before?.comment !== shown.comment) && shown.comment,
      ...shapes.map(describeShape),
    ].filter(Boolean);
    this.#spoken = shown;
    if (words.length) setText(find("#spoken"), words.join(" "));
  }
}

/** @param {ClassBoard} shown @param {Own} own @returns {[title: string, detail: string]} */
function headline({ fen, question, isAway }, { mayAnswer, answer, isSending }) {
  const turn = whoMoves(fen);
  const move = moveIn(fen, answer)?.san ?? "";
  const yours = answer && gettext("Your answer: %(move)s", { move });
  const away = isAway ? gettext("Your teacher has left the board for a moment.") : "";
  if (!question) return [turn, away];
  if (question.isRevealed) return [gettext("What the class chose"), yours];
  if (isSending) return [yours, gettext("Sending…")];
  if (answer) return [yours, away || gettext("Wait for the others.")];
  const task = mayAnswer ? ` · ${gettext("Play one move. You have one try.")}` : "";
  return [gettext("What would you play?"), turn + task];
}
