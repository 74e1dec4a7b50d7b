// A game between people: the server's latest state, and the move that is on its way. No DOM.
import { Refusal } from "../../hall/orders.js";
import { Side } from "../game/side.js";
import { timeline } from "../rules/timeline.js";

/** @import { Color } from "chess.js" */

/**
 * @typedef {object} Seat
 * @property {number | null} player
 * @property {string} name
 * @property {boolean} isBot
 * @property {string} rating
 * @property {string} ratingChange
 * @property {number | null} leftMs
 * @property {boolean} isTicking
 * @property {number | null} claimableInMs Set while its player is away.
 *
 * @typedef {object} LiveState What `chess_app/live/game_state.py` sends.
 * @property {"standard" | "pawnWars"} variant
 * @property {string} startFen
 * @property {string[]} moves
 * @property {Record<Color, Seat>} seats
 * @property {number | null} firstMoveMs
 * @property {boolean} rated
 * @property {boolean} contest
 * @property {Color | ""} drawOffer
 * @property {Color | ""} takebackOffer
 * @property {string} pause Why the game stands still, if it does.
 * @property {{ result: string, winner: Color | "", text: string } | null} ending
 * @property {string} verdict A tournament's result, where that is not the game's own.
 * @property {{ challenger: number, status: string, url: string } | null} rematch
 */

/** These need no words, because the page shows what has happened instead. */
const OVERTAKEN = ["stale", "gameOver", "outOfTurn", "challengeClosed"];

export class LiveGame extends Side {
  /** A move that is shown, though the server has yet to confirm it. @type {string | null} */
  #pending = null;
  #receivedAtMs;
  #turnBeganAtMs;
  #host;

  /**
   * @param {LiveState} state
   * @param {Color | null} color
   * @param {object} host
   * @param {(event: string, ...values: unknown[]) => Promise<void>} host.order
   * @param {() => void} host.changed Something to show has changed.
   * @param {(message: string) => void} host.refused
   * @param {() => number} host.now
   */
  constructor(state, color, host) {
    super(color, { send: (uci) => this.#send(uci), changed: host.changed });
    this.state = state;
    this.isPawnWar = state.variant === "pawnWars";
    this.positions = timeline(state.startFen, state.moves);
    this.isOver = state.ending !== null;
    this.#receivedAtMs = this.#turnBeganAtMs = host.now();
    this.#host = host;
  }

  /** @param {LiveState} state */
  accept(state) {
    const hasMoved = state.moves.join() !== this.state.moves.join();
    // After a takeback, a premove would answer a position that is gone.
    if (state.moves.length < this.state.moves.length) this.premove = null;
    this.#receivedAtMs = this.#host.now();
    if (hasMoved) this.#turnBeganAtMs = this.#receivedAtMs;
    if (hasMoved || state.ending) this.#pending = null;
    this.state = state;
    this.isOver = state.ending !== null;
    this.#update();
    this.playPremove();
  }

  /** What is left by now of a time that the latest state gave. It may be negative. @param {number} ms */
  remaining(ms) {
    return ms - (this.#host.now() - this.#receivedAtMs);
  }

  /** It runs on until the server confirms a move, as the server's own clock does. @param {Color} color */
  clockMs(color) {
    const { leftMs, isTicking } = this.state.seats[color];
    return leftMs !== null && isTicking ? Math.max(0, this.remaining(leftMs)) : leftMs;
  }

  /** How long ago the side to move ran out of time. Negative while it has time. */
  get overdueMs() {
    const { seats, firstMoveMs } = this.state;
    const leftMs = firstMoveMs ?? Object.values(seats).find((seat) => seat.isTicking)?.leftMs;
    return -this.remaining(leftMs ?? Infinity);
  }

  /** An offer or its answer, for the position that is shown. @param {string} event @param {boolean} yes */
  answer(event, yes) {
    return this.order(event, yes, this.positions.length - 1);
  }

  /** Resolves to whether the server did it. @param {string} event @param {unknown[]} values */
  async order(event, ...values) {
    try {
      await this.#host.order(event, ...values);
      return true;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (!OVERTAKEN.includes(error.code)) this.#host.refused(error.message);
      return false;
    }
  }

  /** @param {string} uci */
  async #send(uci) {
    const { moves } = this.state;
    const thinkMs = Math.round(this.#host.now() - this.#turnBeganAtMs);
    this.#pending = uci;
    const isPlayed = this.order("move", uci, moves.length, thinkMs);
    this.#update();
    if ((await isPlayed) || this.state.moves.join() !== moves.join()) return;
    this.#pending = this.premove = null;
    this.#update();
  }

  #update() {
    const moves = this.#pending ? [...this.state.moves, this.#pending] : this.state.moves;
    this.positions = timeline(this.state.startFen, moves, this.positions);
    this.#host.changed();
  }
}
