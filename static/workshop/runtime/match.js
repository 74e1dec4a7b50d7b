// Trials of other people's bots. Each has a worker to itself, and the referee has another.
import { PythonEnded, TRIAL_LIMIT_MS, TURN_LIMIT_MS } from "./python.js";

/** @import { Sight } from "../data.js" */
/** @import { Python } from "./python.js" */
/** @import { Runtime } from "./runtime.js" */

/** @param {string} kind */
const failure = (kind) => JSON.stringify({ fault: { kind } });

/** One bot. Its worker never holds another's, and is replaced if it breaks down. */
export class IsolatedBot {
  #runtime;
  #source;
  /** @type {Python | undefined} */
  #python;
  #leftMs = 0;

  /** @param {Runtime} runtime @param {string} source */
  constructor(runtime, source) {
    this.#runtime = runtime;
    this.#source = source;
  }

  /** @param {number} seed for its `random` @param {number} [allowedMs] for all of its turns */
  async begin(seed, allowedMs = TRIAL_LIMIT_MS) {
    const create = () => this.#order("create", ["Seat", this.#source, seed]);
    // What it did in its last trial may break the worker only now.
    if (this.#python?.isAlive) await create();
    if (!this.#python?.isAlive) {
      this.#python = await this.#runtime.startForBot();
      await create();
    }
    this.#leftMs = allowedMs;
  }

  /** A reply as JSON, and still to be checked. @param {string} state @returns {Promise<string>} */
  async answer(state) {
    const asked = performance.now();
    const reply = await this.#order("call", ["answer", state]);
    this.#leftMs -= performance.now() - asked;
    if (this.#leftMs < 0) return failure("outOfTime");
    return typeof reply === "string" ? reply : failure("badAnswer");
  }

  /** A timer that keeps time in a hidden tab. @param {number} ms */
  async wait(ms) {
    await this.#order("wait", [ms]);
  }

  end() {
    this.#python?.end();
  }

  /** @param {string} order @param {unknown[]} given */
  async #order(order, given) {
    try {
      return await this.#python?.order(order, given, TURN_LIMIT_MS);
    } catch (error) {
      if (error instanceof PythonEnded) return failure(error.fault.kind);
      throw error;
    }
  }
}

/**
 * Plays until the trial is over or every bot has failed.
 * @param {Python} referee
 * @param {IsolatedBot[]} bots by seat
 * @param {{ simulation: string, setup: unknown, seed: number }} trial
 * @param {(sight: Sight) => void} [onTurn] with it, sights have frames
 */
export async function playMatch(referee, bots, { simulation, setup, seed }, onTurn) {
  const trial = [simulation, JSON.stringify(setup), seed, bots.length, Boolean(onTurn)];
  await referee.order("create", ["Referee", ...trial]);
  const seeds = await referee.ask("bot_seeds");
  await Promise.all(bots.map((bot, seat) => bot.begin(seeds[seat])));
  /** @type {Sight} */
  let sight = await referee.ask("look");
  onTurn?.(sight);
  while (!sight.isOver && sight.seats.some(({ fault }) => !fault)) {
    const replies = sight.seats.map(({ state, fault }, at) =>
      fault ? "" : bots[at].answer(state),
    );
    sight = await referee.ask("play", ...(await Promise.all(replies)));
    onTurn?.(sight);
  }
  // A worker that is full would fail the bot's next trial too.
  for (const [seat, { fault }] of sight.seats.entries()) if (fault === "memory") bots[seat].end();
  return sight.seats;
}
