// Trials of the player's own bots. Bot and game share a worker, and a spare one is kept warm.
import { PythonEnded } from "./python.js";
import { playUntilSure } from "./replay.js";

/** @import { Comparison, Estimate, Moment, Outcome } from "../data.js" */
/** @import { Python } from "./python.js" */
/** @import { Runtime } from "./runtime.js" */

/**
 * @typedef {object} Trial
 * @property {string} source
 * @property {unknown} setup
 * @property {number} seed
 * @property {Opposition} [against] in a team mode
 */

/**
 * @typedef {object} Opposition
 * @property {string | number} rival a bot's text, or a house bot's level
 * @property {number} side of the bot whose `source` it is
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
    this.teamSize = runtime.data.teamSize;
    const first = runtime.startForGame();
    this.#idle = [first.then(() => runtime.startForGame()), first];
  }

  /**
   * @param {Trial} trial
   * @param {AbortSignal} signal
   * @param {OnMoments} [onMoments]
   * @returns {Promise<Outcome>}
   */
  play({ source, setup, seed, against }, signal, onMoments) {
    const { simulation } = this.#runtime.data;
    const game = [simulation, JSON.stringify(setup), seed];
    const bots = against?.side ? [against.rival, source] : [source, against?.rival];
    const trial = against
      ? ["MatchPractice", ...game, JSON.stringify(bots), against.side, Boolean(onMoments)]
      : ["Practice", ...game, source, Boolean(onMoments)];
    const seats = this.teamSize * bots.filter((bot) => typeof bot === "string").length;
    return playUntilSure(this.#runtime, ({ turnMs, trialMs }) =>
      this.#borrow(async (python) => {
        python.limit({ turnMs: seats * turnMs, trialMs: seats * trialMs });
        const result = await playOut(python, trial, signal, onMoments);
        const faults = result.game?.failures.map((each) => each?.fault) ?? [result.fault];
        if (faults.some((fault) => fault?.kind === "memory")) python.end();
        return { result, lostWorker: !python.isAlive };
      }),
    ).finally(() => signal.throwIfAborted());
  }

  /** @param {number[]} ours @param {number[]} theirs @returns {Promise<Comparison>} */
  compare(ours, theirs) {
    return this.#calculate(["Scores", JSON.stringify(ours), JSON.stringify(theirs)], "compare");
  }

  /** @param {number} wins @param {number} draws @param {number} losses @returns {Promise<Estimate>} */
  winRate(wins, draws, losses) {
    return this.#calculate(["Record", wins, draws, losses], "win_rate");
  }

  /** @param {unknown[]} object a class and its arguments @param {string} method */
  #calculate(object, method) {
    return this.#borrow(async (python) => {
      python.limit({ turnMs: Infinity, trialMs: Infinity });
      await python.order("create", object);
      return python.ask(method);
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
 * @param {Python} python @param {unknown[]} trial a class of browser/, and its arguments
 * @param {AbortSignal} signal @param {OnMoments} [onMoments]
 * @returns {Promise<Outcome>}
 */
async function playOut(python, trial, signal, onMoments) {
  let turn = 1;
  /** @type {Moment | undefined} */
  let last;
  try {
    await python.order("create", trial);
    for (let isBeginning = true; ; isBeginning = false) {
      signal.throwIfAborted();
      const stretch = JSON.parse(await python.order("call", ["play"]));
      signal.throwIfAborted();
      for (const moment of stretch.moments) last = makeWhole(moment, last);
      if (stretch.moments.length) onMoments?.(stretch.moments, isBeginning);
      if (stretch.fault || stretch.figures || stretch.game) return stretch;
      turn = stretch.turn;
    }
  } catch (error) {
    signal.throwIfAborted();
    if (error instanceof PythonEnded) return { turn, fault: error.fault };
    throw error;
  }
}

/** Adds the parts that have not changed since the turn before. @param {Moment} moment @param {Moment} [last] */
function makeWhole(moment, last) {
  moment.frame = Object.assign({}, last?.frame, moment.frame);
  const [views, before] = [moment.members ?? [moment], last?.members ?? [last]];
  for (const [at, view] of views.entries()) view.state = { ...before[at]?.state, ...view.state };
  return moment;
}
