// Shows a game in play on its page.
import { find } from "../hall/dom.js";
import { announce, announceMoves } from "./announcer.js";
import { Board } from "./board.js";
import { closeDialogs, showResult } from "./dialogs.js";
import { MoveList } from "./move-list.js";
import { showSeats } from "./seats.js";
import { describeMove } from "./speech.js";
import { squaresOf, turnOf } from "./timeline.js";

/** Long enough to see the last move before the result covers it. */
const RESULT_AFTER_MS = 700;

export class GameView {
  #play;
  #moveList = new MoveList(find("#move-list"), (ply) => this.lookAt(ply));
  #told;
  #ended = false;
  /** The ply that the player has stepped back to. @type {number | null} */
  lookingAt = null;
  /** A piece that was dropped on its square is already there, and must not slide to it. */
  dropped = false;

  /** @param {import("./play.js").Play} play */
  constructor(play) {
    this.#play = play;
    this.#told = play.positions;
    this.board = new Board(
      find("#board"),
      play.positions[play.positions.length - 1],
      play.state.color,
    );
  }

  /** @param {number} ply */
  lookAt(ply) {
    const { positions } = this.#play;
    const { move } = positions[ply];
    this.lookingAt = ply === positions.length - 1 ? null : ply;
    announce(move ? describeMove(move) : "The starting position.");
    this.render();
  }

  flip() {
    this.board.flip();
    find("#table").classList.toggle("flipped");
  }

  render() {
    const { positions, state, fen } = this.#play;
    if (fen !== this.#told[this.#told.length - 1].fen) {
      announceMoves(this.#told, positions);
      find("#remark").textContent = "";
      this.lookingAt = null;
    }
    this.#told = positions;
    const ply = this.lookingAt ?? positions.length - 1;
    this.board.show(positions[ply], { ...this.#advice(), slide: !this.dropped });
    this.dropped = false;
    showSeats(positions.slice(0, ply + 1), state.color, state.ending ? null : turnOf(fen));
    this.#showPanel();
    this.#moveList.show(positions, ply);
    if (state.ending && !this.#ended) {
      this.#ended = true;
      closeDialogs();
      announce(`${state.ending.text}.`, state.ending.outcome);
      setTimeout(() => showResult(state), RESULT_AFTER_MS);
    }
  }

  #advice() {
    const { premove, hint } = this.#play;
    if (this.lookingAt !== null) return {};
    return {
      marks: {
        premove: premove ? Object.values(squaresOf(premove)) : [],
        hint: [hint && squaresOf(hint.uci).from],
      },
      arrows: hint?.whole ? [{ uci: hint.uci, kind: "advice" }] : [],
    };
  }

  #showPanel() {
    const { state, positions, myTurn, hint, trouble } = this.#play;
    const running = !state.ending;
    find("#status").textContent = this.#status();
    find("#practice").hidden = !state.practice;
    find("#first-steps").hidden = positions.length > 2 || !running;
    // An alert is spoken each time that it is written.
    if (find("#trouble").textContent !== (trouble ?? "")) find("#trouble").textContent = trouble;
    find("#hint").hidden = find("#take-back").hidden = !running || state.contest;
    find("#hint").textContent = hint ? "Show move" : "Hint";
    find("#hint").ariaDisabled = String(!myTurn);
    find("#take-back").ariaDisabled = String(positions.length === 1);
    find("#resign").hidden = find("#typing").hidden = !running;
    find("#show-result").hidden = running;
  }

  #status() {
    const { state, positions, myTurn } = this.#play;
    if (state.ending) return state.ending.text;
    if (this.lookingAt !== null) return "Looking back";
    if (!myTurn) return "Stockfish is thinking…";
    return positions[positions.length - 1].check ? "Check! Your move" : "Your move";
  }
}
