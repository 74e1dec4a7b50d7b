// Shows a game in play on its page.
import { find } from "../../hall/dom.js";
import { gettext } from "../../hall/i18n.js";
import { Board } from "../board/board.js";
import { MoveList } from "../board/move-list.js";
import { describeMove } from "../board/speech.js";
import { squaresOf, turnOf } from "../rules/timeline.js";
import { announce, announceMoves } from "./announcer.js";
import { closeDialogs, showGone } from "./dialogs.js";
import { showResult } from "./result.js";
import { showSeats } from "./seats.js";

/** Long enough to see the last move before the result covers it. */
const RESULT_AFTER_MS = 700;

export class GameView {
  #play;
  #moveList = new MoveList(find("#move-list"), (ply) => this.lookAt(ply));
  #announced;
  #ended = false;
  /** The ply that the player has stepped back to. @type {number | null} */
  lookingAt = null;
  /** A piece that was dropped on its square is already there, and must not slide to it. */
  dropped = false;

  /** @param {import("./play.js").Play} play */
  constructor(play) {
    this.#play = play;
    this.#announced = play.positions;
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
    announce(move ? describeMove(move) : gettext("The starting position."));
    this.render();
  }

  flip() {
    this.board.flip();
    find("#table").classList.toggle("flipped");
  }

  render() {
    const { positions, state, fen } = this.#play;
    if (fen !== this.#announced[this.#announced.length - 1].fen) {
      announceMoves(this.#announced, positions);
      find("#remark").textContent = "";
      this.lookingAt = null;
    }
    this.#announced = positions;
    const ply = this.lookingAt ?? positions.length - 1;
    this.board.show(positions[ply], { ...this.#advice(), slide: !this.dropped });
    this.dropped = false;
    showSeats(positions.slice(0, ply + 1), state.color, state.ending ? null : turnOf(fen));
    this.#showPanel();
    this.#moveList.show(positions, ply);
    if (state.ending && !this.#ended) {
      this.#ended = true;
      closeDialogs();
      announce(`${state.shownEnding}.`, state.ending.outcome);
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
    const { state, positions, myTurn, hint, lastOwnMove, isGone } = this.#play;
    const running = !state.ending;
    find("#status").textContent = this.#status();
    find("#practice").hidden = !state.practice;
    find("#first-steps").hidden = positions.length > 2 || !running;
    find("#player .name").textContent = state.name;
    find("#hint").hidden = find("#take-back").hidden = !running || state.contest;
    find("#hint").textContent = hint ? gettext("Show move") : gettext("Hint");
    find("#hint").ariaDisabled = String(!myTurn);
    find("#take-back").ariaDisabled = String(!lastOwnMove);
    find("#resign").hidden = find("#typing").hidden = !running;
    find("#show-result").hidden = running;
    showGone(isGone);
  }

  #status() {
    const { state, positions, myTurn } = this.#play;
    if (state.ending) return state.shownEnding;
    if (this.lookingAt !== null) return gettext("Looking back");
    if (!myTurn) return gettext("Stockfish is thinking…");
    const { check } = positions[positions.length - 1];
    return check ? gettext("Check! Your move") : gettext("Your move");
  }
}
