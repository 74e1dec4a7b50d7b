// Trials of other people's bots. Each has a worker to itself, and the referee has another.
import { PythonEnded } from "./python.js";
import { playUntilSure } from "./replay.js";

/** @import { Fault, Limits, Sight } from "../data.js" */
/** @import { Python } from "./python.js" */
/** @import { Runtime } from "./runtime.js" */

/** @param {Fault} fault */
const failure = (fault) => JSON.stringify({ fault });

/** One bot. Its worker never holds another's, and is replaced if it breaks down. */
export class IsolatedBot {
  #runtime;
  #source;
  /** @type {Python | undefined} */
  #python;

  /** @param {Runtime} runtime @param {string} source */
  constructor(runtime, source) {
    this.#runtime = runtime;
    this.#source = source;
  }

  /** Whether its worker has been ended, which may not have been the bot's doing. */
  get hasLostWorker() {
    return !this.#python?.isAlive;
  }

  /** @param {number} seed for its `random` @param {Limits} limits with an endless trial in a real room */
  async begin(seed, limits) {
    const create = () => {
      this.#python?.limit(limits);
      return this.#order("create", ["Seat", this.#source, seed, limits.trialMs === Infinity]);
    };
    // What it did in its last trial may break the worker only now.
    if (!this.hasLostWorker) await create();
    if (this.hasLostWorker) {
      this.#python = await this.#runtime.startForBot();
      await create();
    }
  }

  /** A reply as JSON, and still to be checked. @param {string} state @returns {Promise<string>} */
  async answer(state) {
    const reply = await this.#order("call", ["answer", state]);
    return typeof reply === "string" ? reply : failure({ kind: "badAnswer" });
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
      return await this.#python?.order(order, given);
    } catch (error) {
      if (error instanceof PythonEnded) return failure(error.fault);
      throw error;
    }
  }
}

/**
 * @typedef {object} Match
 * @property {unknown} setup
 * @property {number} seed
 * @property {boolean} [records] whether to keep each turn's frame
 */

/**
 * Plays until the trial is over or every bot has failed.
 * @param {Runtime} runtime @param {Python} referee @param {IsolatedBot[]} bots by seat
 * @param {Match} match
 */
export function playMatch(runtime, referee, bots, { setup, seed, records = false }) {
  const trial = [runtime.data.simulation, JSON.stringify(setup), seed, bots.length, records];
  return playUntilSure(runtime, async (limits) => {
    await referee.order("create", ["Referee", ...trial]);
    const seeds = await referee.ask("bot_seeds");
    await Promise.all(bots.map((bot, seat) => bot.begin(seeds[seat], limits)));
    /** @type {Sight} */
    let sight = await referee.ask("look");
    const frames = [sight.frame];
    while (!sight.isOver && sight.seats.some(({ fault }) => !fault)) {
      const replies = sight.seats.map(({ state, fault }, at) =>
        fault ? "" : bots[at].answer(state),
      );
      sight = await referee.ask("play", ...(await Promise.all(replies)));
      frames.push(sight.frame);
    }
    const { seats } = sight;
    // What filled the worker may be left from an earlier trial, and would fail the next one too.
    for (const [seat, { fault }] of seats.entries()) if (fault === "memory") bots[seat].end();
    return { result: { seats, frames }, lostWorker: bots.some((bot) => bot.hasLostWorker) };
  });
}
