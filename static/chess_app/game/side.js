// A game from one side of the board: the positions so far, and what may be moved. No DOM.
import { holds, legalMoves, legalTargets, premoveTargets } from "../rules/moves.js";
import { turnOf } from "../rules/timeline.js";

/** @import { Color, Square } from "chess.js" */

export class Side {
  /** @type {import("../rules/timeline.js").Position[]} */
  positions = [];
  isOver = false;
  /** There are no kings then, and a pawn that gets across ends the game. */
  isPawnWar = false;
  /** @type {string | null} */
  premove = null;
  /** @type {{ uci: string, whole: boolean } | null} */
  hint = null;

  /**
   * @param {Color | null} color Null for a spectator.
   * @param {object} game
   * @param {(uci: string) => Promise<void>} game.send Shows a legal move, and sends it.
   * @param {() => void} game.changed Something to show has changed.
   */
  constructor(color, game) {
    this.color = color;
    this.#game = game;
  }

  #game;

  get fen() {
    return this.positions[this.positions.length - 1].fen;
  }

  get myTurn() {
    return !this.isOver && turnOf(this.fen) === this.color;
  }

  /** Names the player's last move by the position that it led to. Undefined before their first. */
  get lastOwnMove() {
    return this.positions.findLast(({ move }) => move?.color === this.color)?.fen;
  }

  /** Where the piece on `from` may be sent, or null if it is not ours to move. @param {Square} from */
  targets(from) {
    if (this.isOver || !this.color || !holds(this.fen, from, this.color)) return null;
    // A small child would make premoves by accident.
    if (this.isPawnWar && !this.myTurn) return null;
    return (this.myTurn ? legalTargets : premoveTargets)(this.fen, from);
  }

  /** Plays `uci` if it is legal, or keeps it as a premove while the other side thinks. @param {string} uci */
  async move(uci) {
    if (!this.myTurn) return this.setPremove(uci);
    if (!legalMoves(this.fen).some((move) => move.lan === uci)) return this.#game.changed();
    await this.#game.send(uci);
  }

  /** @param {string | null} uci */
  setPremove(uci) {
    this.premove = uci;
    this.#game.changed();
  }

  /** Plays the premove if its turn has come, and drops it if the game is over. */
  playPremove() {
    const { premove } = this;
    if (!premove || !(this.myTurn || this.isOver)) return;
    this.setPremove(null);
    if (this.myTurn) void this.move(premove);
  }
}
