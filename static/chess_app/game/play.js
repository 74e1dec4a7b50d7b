// A game against the engine: the server's latest state, and what the player has done since. No DOM.
import { Refusal } from "../../hall/orders.js";
import { timeline } from "../rules/timeline.js";
import { Side } from "./side.js";

/** @import { GameState, server } from "./server.js" */

const ENGINE_MOVE = "00";
const NOT_PLAYED = 406;

export class Play extends Side {
  /** A move that is shown, though the server has yet to confirm it. @type {string | null} */
  #pending = null;
  #requests = 0;
  #acceptedAtMs;
  #server;
  #host;

  /** Whether the server knows no game of this browser, as after logging out. */
  isGone = false;
  /** When the latest order was given. */
  sentAtMs = 0;

  /**
   * @param {GameState} state
   * @param {typeof server} routes
   * @param {object} host
   * @param {() => void} host.changed Something to show has changed.
   * @param {() => void} host.acted This page has changed the game on the server.
   * @param {(message: string) => void} host.refused
   * @param {() => number} host.now
   * @param {() => Promise<unknown>} host.pause Waits for as long as a move needs to be seen.
   */
  constructor(state, routes, host) {
    super(state.color, { send: (uci) => this.#send(uci), changed: host.changed });
    this.state = state;
    this.isOver = Boolean(state.ending);
    this.positions = timeline(state.startFen, state.moves);
    this.#acceptedAtMs = host.now();
    this.#server = routes;
    this.#host = host;
  }

  /** Whether it is the engine's turn, and no request of this page will bring its move. */
  get stalled() {
    return !this.state.ending && !this.isGone && !this.myTurn && this.#requests === 0;
  }

  /** Whether a move is shown that the server has yet to confirm. */
  get isSending() {
    return this.#pending !== null;
  }

  /** It runs on until the server confirms a move, as the server's own clock does. */
  get clockMs() {
    const { clock } = this.state;
    if (!clock) return null;
    return Math.max(0, clock.leftMs - (clock.running ? this.#host.now() - this.#acceptedAtMs : 0));
  }

  /** Does nothing unless `lastOwnMove` is still `seen`. @param {string | undefined} seen */
  async takeBack(seen) {
    this.premove = null;
    // A move that is on its way has no revision yet.
    while (this.#pending) await this.#host.pause();
    if (!seen || seen !== this.lastOwnMove) return;
    await this.#post("/chess/takeback", undefined, { revision: this.state.revision });
  }

  resign() {
    return this.#post("/chess/resign");
  }

  /** The first hint for a position shows the piece, and the second the move. */
  async askForHint() {
    const { fen, hint } = this;
    const uci = hint?.uci ?? (await this.#post("/chess/hint"));
    if (uci && fen === this.fen) this.hint = { uci, whole: hint !== null };
    this.#host.changed();
  }

  /** Takes the server's state, and plays the premove if its turn has come. */
  async catchUp() {
    try {
      this.#accept(await this.#server.state());
      this.isGone = false;
    } catch (error) {
      this.#noteRefusal(error);
    }
    this.#update();
    this.playPremove();
  }

  /** Takes the server's state, and asks for the engine's move if nobody here is waiting for it. */
  async refresh() {
    await this.catchUp();
    if (this.stalled) await this.#post("/move", ENGINE_MOVE);
  }

  /** @param {string} uci */
  async #send(uci) {
    this.#pending = uci;
    this.#update();
    await this.#post("/move", uci, { revision: this.state.revision });
  }

  /** @param {string} path @param {string} [body] @param {Record<string, number>} [seen] */
  async #post(path, body, seen) {
    let answer = null;
    this.#requests += 1;
    this.sentAtMs = this.#host.now();
    // The reply waits until the player's move has been seen, unless that would cost them time.
    const pause = path === "/move" && !this.state.clock ? this.#host.pause() : null;
    try {
      answer = await this.#server.post(path, { game: this.state.game, ...seen }, body);
      await pause;
    } catch (error) {
      this.#noteRefusal(error);
      if (this.#pending === body) this.#pending = null;
      this.premove = null;
    }
    this.#host.acted();
    await this.catchUp();
    this.#requests -= 1;
    return answer;
  }

  /** @param {unknown} error */
  #noteRefusal(error) {
    if (!(error instanceof Refusal)) throw error;
    if (error.code === "noGame") this.isGone = true;
    // An order that was not played needs no words: the board takes the server's position.
    else if (error.status !== NOT_PLAYED) this.#host.refused(error.message);
  }

  /** @param {GameState} state */
  #accept(state) {
    const news = state.game === this.state.game ? state.revision - this.state.revision : 1;
    // Answers can overtake each other, and one from before our move must not undo it.
    if (news < 0 || (news === 0 && this.#pending)) return;
    this.#pending = null;
    this.state = state;
    this.isOver = Boolean(state.ending);
    this.#acceptedAtMs = this.#host.now();
  }

  #update() {
    const { fen } = this;
    const moves = this.#pending ? [...this.state.moves, this.#pending] : this.state.moves;
    this.positions = timeline(this.state.startFen, moves, this.positions);
    if (this.fen !== fen || this.state.ending) this.hint = null;
    this.#host.changed();
  }
}
