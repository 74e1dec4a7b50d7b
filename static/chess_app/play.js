// A game as its player has it: the server's last word, and what they have done since. No DOM.
import { Refusal } from "./connection.js";
import { holds, legalMoves, legalTargets, premoveTargets } from "./moves.js";
import { timeline, turnOf } from "./timeline.js";

/** @import { Square } from "chess.js" */
/** @import { GameState, server } from "./connection.js" */

const ENGINE_MOVE = "00";

export class Play {
  /** A move that is shown, though the server has yet to confirm it. @type {string | null} */
  #pending = null;
  #requests = 0;
  #acceptedAtMs;
  #server;
  #host;

  /** @type {string | null} */
  premove = null;
  /** @type {{ uci: string, whole: boolean } | null} */
  hint = null;
  /** What keeps the game from going on. @type {string | null} */
  trouble = null;

  /**
   * @param {GameState} state
   * @param {typeof server} routes
   * @param {object} host
   * @param {() => void} host.changed Something to show has changed.
   * @param {() => void} host.acted This page has changed the game on the server.
   * @param {() => number} host.now
   * @param {() => Promise<unknown>} host.breathe Waits for as long as a move needs to be seen.
   */
  constructor(state, routes, host) {
    this.state = state;
    this.positions = timeline(state.startFen, state.moves);
    this.#acceptedAtMs = host.now();
    this.#server = routes;
    this.#host = host;
  }

  get fen() {
    return this.positions[this.positions.length - 1].fen;
  }

  get myTurn() {
    return !this.state.ending && turnOf(this.fen) === this.state.color;
  }

  /** Whether it is the engine's turn, and no request of this page will bring its move. */
  get stalled() {
    return !this.state.ending && !this.myTurn && this.#requests === 0;
  }

  get clockMs() {
    const { clock } = this.state;
    if (!clock) return null;
    return Math.max(0, clock.leftMs - (clock.running ? this.#host.now() - this.#acceptedAtMs : 0));
  }

  /** Where the piece on `from` may be sent, or null if it is not ours to move. @param {Square} from */
  targets(from) {
    if (this.state.ending || !holds(this.fen, from, this.state.color)) return null;
    return (this.myTurn ? legalTargets : premoveTargets)(this.fen, from);
  }

  /** Plays `uci` if it is legal, or keeps it as a premove while the engine thinks. @param {string} uci */
  async move(uci) {
    if (!this.myTurn) return this.setPremove(uci);
    if (!legalMoves(this.fen).some((move) => move.lan === uci)) return this.#host.changed();
    const { clock, revision } = this.state;
    if (clock) this.state = { ...this.state, clock: { leftMs: this.clockMs ?? 0, running: false } };
    this.#pending = uci;
    this.#update();
    await this.#post("/move", uci, { revision: String(revision) });
  }

  /** @param {string | null} uci */
  setPremove(uci) {
    this.premove = uci;
    this.#host.changed();
  }

  takeBack() {
    this.premove = null;
    return this.#post("/chess/takeback");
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

  /** Takes the server's state. */
  async catchUp() {
    await this.#fetchState();
  }

  /** Takes the server's state, and asks for the engine's move if nobody here is waiting for it. */
  async refresh() {
    if ((await this.#fetchState()) && this.stalled) await this.#post("/move", ENGINE_MOVE);
  }

  /** @param {string} path @param {string} [body] @param {Record<string, string>} [seen] */
  async #post(path, body, seen) {
    let answer = null;
    let trouble = null;
    this.#requests += 1;
    // With the clock running, the player has no time to spare for watching.
    const breath = path === "/move" && !this.state.clock ? this.#host.breathe() : null;
    try {
      answer = await this.#server.post(path, { game: this.state.game, ...seen }, body);
      await breath;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      // A 406 needs no words: the board takes the server's position.
      if (error.status !== 406) trouble = error.message;
      if (this.#pending === body) this.#pending = null;
      this.premove = null;
    }
    this.#host.acted();
    await this.#fetchState(trouble);
    this.#requests -= 1;
    return answer;
  }

  /** @param {string | null} [trouble] */
  async #fetchState(trouble = null) {
    try {
      this.#accept(await this.#server.state());
      this.trouble = trouble;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.trouble = error.message;
    }
    this.#update();
    const { premove } = this;
    if (premove && (this.myTurn || this.state.ending)) {
      this.setPremove(null);
      if (this.myTurn) void this.move(premove);
    }
    return !this.trouble;
  }

  /** @param {GameState} state */
  #accept(state) {
    const news = state.game === this.state.game ? state.revision - this.state.revision : 1;
    // Answers can overtake each other, and one from before our move must not undo it.
    if (news < 0 || (news === 0 && this.#pending)) return;
    this.#pending = null;
    this.state = state;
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
