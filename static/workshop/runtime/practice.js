// Trials of the player's own bots. Bot and game share a worker, and a spare one is kept warm.
import { PythonEnded } from "./python.js";
import { playUntilSure } from "./replay.js";

/** @import { Comparison, Moment, Outcome } from "../data.js" */
/** @import { Python } from "./python.js" */
/** @import { Runtime } from "./runtime.js" */

/**
 * @typedef {object} Trial
 * @property {string} source
 * @property {unknown} setup
 * @property {number} seed
 */

/**
 * Gets the turns as they are played. A trial that is played again begins again.
 * @typedef {(moments: Moment[], isBeginning: boolean) => void} OnMoments
 */

export class Practice {
  #runtime;
  /** The last is the first to be ready. @type {Promise<Python>[]} */
  #idle;

  /** @param {Runtime} runtime */
  constructor(runtime) {
    this.#runtime = runtime;
    const first = runtime.startForGame();
    this.#idle = [first.then(() => runtime.startForGame()), first];
  }

  /**
   * @param {Trial} trial
   * @param {AbortSignal} signal
   * @param {OnMoments} [onMoments]
   * @returns {Promise<Outcome>}
   */
  play({ source, setup, seed }, signal, onMoments) {
    const { simulation } = this.#runtime.data;
    const trial = [simulation, JSON.stringify(setup), seed, source, Boolean(onMoments)];
    return playUntilSure(this.#runtime, (limits) =>
      this.#borrow(async (python) => {
        python.limit(limits);
        const result = await playOut(python, trial, signal, onMoments);
        if (result.fault?.kind === "memory") python.end();
        return { result, lostWorker: !python.isAlive };
      }),
    ).finally(() => signal.throwIfAborted());
  }

  /** @param {number[]} ours @param {number[]} theirs @returns {Promise<Comparison>} */
  compare(ours, theirs) {
    return this.#borrow(async (python) => {
      python.limit({ turnMs: Infinity, trialMs: Infinity });
      await python.order("create", ["Scores", JSON.stringify(ours), JSON.stringify(theirs)]);
      return python.ask("compare");
    });
  }

  /** @template T @param {(python: Python) => Promise<T>} use */
  async #borrow(use) {
    const python = await (this.#idle.pop() ?? this.#runtime.startForGame());
    try {
      return await use(python);
    } finally {
      if (python.isAlive) this.#idle.push(Promise.resolve(python));
      else this.#idle.unshift(this.#runtime.startForGame());
    }
  }
}

/**
 * @param {Python} python @param {unknown[]} trial for browser/practice.py
 * @param {AbortSignal} signal @param {OnMoments} [onMoments]
 * @returns {Promise<Outcome>}
 */
async function playOut(python, trial, signal, onMoments) {
  let [turn, state] = [1, {}];
  try {
    await python.order("create", ["Practice", ...trial]);
    for (let isBeginning = true; ; isBeginning = false) {
      signal.throwIfAborted();
      const stretch = JSON.parse(await python.order("call", ["play"]));
      signal.throwIfAborted();
      for (const moment of stretch.moments) {
        state = moment.state = { ...state, ...moment.state };
      }
      if (stretch.moments.length) onMoments?.(stretch.moments, isBeginning);
      if (stretch.fault || stretch.figures) return stretch;
      turn = stretch.turn;
    }
  } catch (error) {
    signal.throwIfAborted();
    if (error instanceof PythonEnded) return { turn, fault: error.fault };
    throw error;
  }
}
