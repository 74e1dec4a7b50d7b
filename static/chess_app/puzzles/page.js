// The puzzle page: deals, takes moves, and says why when there is nothing to solve.
import { find } from "../../hall/dom.js";
import { gettext, ngettext } from "../../hall/i18n.js";
import { showMessage } from "../../hall/messages.js";
import { fetchAnswer, Refusal } from "../../hall/orders.js";
import { onPress } from "../../hall/taps.js";
import { Board } from "../board/board.js";
import { BoardInput } from "../board/input.js";
import { describePosition } from "../board/speech.js";
import { askForPromotion } from "../game/dialogs.js";
import { holds, legalTargets, promotes } from "../rules/moves.js";
import { turnOf } from "../rules/timeline.js";
import { parseTyped } from "../rules/typed-moves.js";
import { Attempt, startOf } from "./attempt.js";
import { show, showCounts } from "./panel.js";

const LOOK_AGAIN_MS = 3000;

/** Made with the first puzzle. @type {Board | undefined} */
let board;
/** @type {Attempt | undefined} */
let attempt;
let timer = 0;

async function deal({ early = false } = {}) {
  clearTimeout(timer);
  attempt?.stop();
  try {
    const dealt = await fetchAnswer(early ? "next.json?early" : "next.json");
    find("#board").hidden = !dealt.puzzle;
    if (dealt.counts) showCounts(dealt.counts);
    if (dealt.puzzle) return begin(dealt.puzzle);
    explainWait(dealt);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    find("#board").hidden = true;
    show({ title: error.message });
  }
  timer = setTimeout(deal, LOOK_AGAIN_MS);
}

/** @param {import("./attempt.js").Puzzle} puzzle */
function begin(puzzle) {
  if (!board) {
    board = new Board(find("#board"), startOf(puzzle), turnOf(puzzle.fen));
    new BoardInput(board, { targets, move, cancel() {} });
  }
  attempt = new Attempt(puzzle, board);
  find("#position").textContent = describePosition(puzzle.fen);
}

/** @param {{ nextIn: string | null, gamesToCome: number }} dealt */
function explainWait({ nextIn, gamesToCome }) {
  const controls = nextIn ? ["play", "early"] : ["play"];
  if (gamesToCome) {
    const detail = ngettext(
      "Stockfish goes through %(count)s game of yours when it has nothing else to do.",
      "Stockfish goes through %(count)s games of yours when it has nothing else to do.",
      gamesToCome,
    );
    show({ title: gettext("Looking for puzzles…"), detail, controls });
  } else if (nextIn) {
    const detail = gettext("The next one comes back in %(time)s.", { time: nextIn });
    show({ title: gettext("All done for now"), detail, controls });
  } else {
    const detail = gettext(
      "Play a game to its end. Wherever you go wrong, you get a second chance here.",
    );
    show({ title: gettext("No puzzles yet"), detail, controls });
  }
}

/** @param {import("chess.js").Square} from */
function targets(from) {
  if (!attempt?.isOpen) return null;
  const { fen } = attempt.puzzle;
  return holds(fen, from, turnOf(fen)) ? legalTargets(fen, from) : null;
}

/** @param {import("chess.js").Square} from @param {import("chess.js").Square} to @param {boolean} dropped */
async function move(from, to, dropped) {
  const fen = attempt?.puzzle.fen ?? "";
  const isPromotion = promotes(fen, from, to);
  const piece = isPromotion ? await askForPromotion(turnOf(fen)) : "";
  if (piece || !isPromotion) await answer(from + to + piece, isPromotion || !dropped);
}

/** @param {string} uci @param {boolean} slide */
async function answer(uci, slide) {
  try {
    if (attempt?.isOpen) await attempt.answer(uci, slide);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    showMessage(error.message);
  }
}

find("#typing").addEventListener("submit", (event) => {
  event.preventDefault();
  const field = find("#typing input", HTMLInputElement);
  const typed = field.value.trim();
  if (!attempt || !typed) return;
  const moves = parseTyped(attempt.puzzle.fen, typed);
  if (moves.length !== 1) {
    return showMessage(gettext("“%(typed)s” does not name one legal move here.", { typed }));
  }
  field.value = "";
  void answer(moves[0].lan, true);
});
onPress(find("#next"), deal);
onPress(find("#early"), () => deal({ early: true }));
onPress(find("#retry"), () => attempt?.open());
onPress(find("#give-up"), () => attempt?.giveUp());
void deal();
