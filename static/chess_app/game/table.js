// What every game page has: the board and its input, the seats, the move list and typed moves.
import { find } from "../../hall/dom.js";
import { gettext } from "../../hall/i18n.js";
import { wireMuteSwitch } from "../../hall/sound.js";
import { Board } from "../board/board.js";
import { BoardInput } from "../board/input.js";
import { MoveList } from "../board/move-list.js";
import { describeMove, describePosition } from "../board/speech.js";
import { promotes } from "../rules/moves.js";
import { squaresOf, turnOf } from "../rules/timeline.js";
import { readTyped } from "../rules/typed-moves.js";
import { announce, announceMoves } from "./announcer.js";
import { askForPromotion } from "./dialogs.js";
import { showSeats } from "./seats.js";

/** @import { Square } from "chess.js" */

/** @param {string} words */
export function remark(words) {
  find("#remark").textContent = words;
}

export class Table {
  #side;
  #onLook;
  #board;
  #input;
  #moveList = new MoveList(find("#move-list"), (ply) => this.#lookAt(ply));
  #announced;
  /** The ply that the player has stepped back to. @type {number | null} */
  #lookingAt = null;
  /** A piece that was dropped on its square is already there, and must not slide to it. */
  #dropped = false;

  /** @param {import("./side.js").Side} side @param {() => void} onLook Has the page rendered. */
  constructor(side, onLook) {
    this.#side = side;
    this.#onLook = onLook;
    this.#announced = side.positions;
    const latest = side.positions[side.positions.length - 1];
    this.#board = new Board(find("#board"), latest, side.color ?? "w");
    this.#input = new BoardInput(this.#board, {
      targets: (from) => (this.#lookingAt === null ? side.targets(from) : null),
      move: (from, to, dropped) => this.#move(from, to, dropped),
      cancel: () => this.#cancel(),
    });
    find("#flip").addEventListener("click", () => {
      this.#board.flip();
      find("#table").classList.toggle("flipped");
    });
    find("#describe").addEventListener("click", () =>
      remark(describePosition(this.#board.position.fen)),
    );
    find("#typing").addEventListener("submit", (event) => {
      event.preventDefault();
      this.#moveTyped(find("#typed", HTMLInputElement));
    });
    wireMuteSwitch(find("#mute"));
  }

  /** What the status line says of the board, or nothing if it is the other side's turn. */
  get status() {
    const { positions, myTurn } = this.#side;
    if (this.#lookingAt !== null) return gettext("Looking back");
    if (!myTurn) return "";
    const { check } = positions[positions.length - 1];
    return check ? gettext("Check! Your move") : gettext("Your move");
  }

  render() {
    const { positions, fen, color, isOver, isPawnWar } = this.#side;
    if (fen !== this.#announced[this.#announced.length - 1].fen) {
      announceMoves(this.#announced, positions);
      remark("");
      // A spectator may go on studying an earlier position.
      if (color || (this.#lookingAt ?? 0) >= positions.length - 1) this.#lookingAt = null;
    }
    this.#announced = positions;
    const ply = this.#lookingAt ?? positions.length - 1;
    this.#board.show(positions[ply], { ...this.#advice(), slide: !this.#dropped });
    this.#dropped = false;
    const toMove = isOver ? null : turnOf(fen);
    showSeats(positions.slice(0, ply + 1), color ?? "w", toMove, isPawnWar ? "p" : "k");
    this.#moveList.show(positions, ply);
    find("#typing").hidden = isOver || !color;
    this.#input.refresh();
  }

  /** @param {number} ply */
  #lookAt(ply) {
    const { positions } = this.#side;
    const { move } = positions[ply];
    this.#lookingAt = ply === positions.length - 1 ? null : ply;
    announce(move ? describeMove(move) : gettext("The starting position."));
    this.#onLook();
  }

  #cancel() {
    if (this.#lookingAt !== null) this.#lookAt(this.#side.positions.length - 1);
    this.#side.setPremove(null);
  }

  /** @param {Square} from @param {Square} to @param {boolean} dropped */
  async #move(from, to, dropped) {
    const { fen, lastOwnMove, color, isPawnWar } = this.#side;
    const promoting = promotes(fen, from, to);
    if (promoting && isPawnWar) return this.#side.move(`${from}${to}q`);
    const piece = promoting ? await askForPromotion(color ?? "w") : "";
    // The player may have moved in another tab while the dialog was open.
    if (promoting && (!piece || lastOwnMove !== this.#side.lastOwnMove)) return;
    this.#dropped = dropped && !promoting;
    await this.#side.move(from + to + piece);
  }

  /** @param {HTMLInputElement} field */
  #moveTyped(field) {
    const typed = field.value.trim();
    if (!typed) return;
    if (!this.#side.myTurn) return remark(gettext("Wait for your opponent to move."));
    const { uci, problem } = readTyped(this.#side.fen, typed);
    if (!uci) return remark(problem);
    field.value = "";
    void this.#side.move(uci);
  }

  #advice() {
    const { premove, hint } = this.#side;
    if (this.#lookingAt !== null) return {};
    return {
      marks: {
        premove: premove ? Object.values(squaresOf(premove)) : [],
        hint: [hint && squaresOf(hint.uci).from],
      },
      arrows: hint?.whole ? [{ uci: hint.uci, kind: "advice" }] : [],
    };
  }
}
