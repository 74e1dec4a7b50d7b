// Trials of the player's own bots. Bot and game share a worker, and a spare one is kept warm.
import { PythonEnded, TRIAL_LIMIT_MS, TURN_LIMIT_MS } from "./python.js";

/** @import { Comparison, Moment, Outcome } from "../data.js" */
/** @import { Python } from "./python.js" */
/** @import { Runtime } from "./runtime.js" */

/**
 * @typedef {object} Trial
 * @property {string} source
 * @property {unknown} setup
 * @property {number} seed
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
   * @param {(moments: Moment[]) => void} [onMoments] gets the turns as they are played
   * @returns {Promise<Outcome>}
   */
  play({ source, setup, seed }, signal, onMoments) {
    const { simulation } = this.#runtime.data;
    const trial = [simulation, JSON.stringify(setup), seed, source, Boolean(onMoments)];
    return this.#borrow(async (python) => {
      await python.order("create", ["Practice", ...trial]);
      const until = performance.now() + TRIAL_LIMIT_MS;
      let [turn, state] = [1, {}];
      try {
        while (performance.now() < until) {
          signal.throwIfAborted();
          const stretch = JSON.parse(await python.order("call", ["play"], TURN_LIMIT_MS));
          signal.throwIfAborted();
          for (const moment of stretch.moments) {
            state = moment.state = { ...state, ...moment.state };
          }
          onMoments?.(stretch.moments);
          if (stretch.fault?.kind === "memory") python.end();
          if (stretch.fault || stretch.figures) return stretch;
          turn = stretch.turn;
        }
        return { turn, fault: { kind: "outOfTime" }, figures: null };
      } catch (error) {
        signal.throwIfAborted();
        if (error instanceof PythonEnded) return { turn, fault: error.fault, figures: null };
        throw error;
      }
    });
  }

  /** @param {number[]} ours @param {number[]} theirs @returns {Promise<Comparison>} */
  compare(ours, theirs) {
    return this.#borrow(async (python) => {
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
