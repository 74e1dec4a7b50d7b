// Games of other people's bots. Each has a worker to itself, and the referee has another.
import { PythonEnded } from "./python.js";
import { playUntilSure } from "./replay.js";

/** @import { Fault, Limits, Plan, PlayedGame } from "../data.js" */
/** @import { Python } from "./python.js" */
/** @import { Runtime } from "./runtime.js" */

/** @param {Fault} fault */
const failure = (fault) => JSON.stringify({ fault });
const NONSENSE = failure({ kind: "badAnswer" });

/** One bot. Its worker never holds another's, and is replaced if it breaks down. */
export class IsolatedBot {
  /** Whether its worker has been too small or too slow for several games at once. */
  needsRoom = false;
  /** How many of the characters that it prints in a turn are in its replies. */
  mostPrinted = 0;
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

  /** In a real room, where only its turns have a limit. @param {number} seed for its `random` */
  beginLive(seed) {
    const limits = { ...this.#runtime.data.limits, trialMs: Infinity };
    return this.#create(["Seat", this.#source, seed, true], limits);
  }

  /** A reply as JSON, and still to be checked. @param {string} state @returns {Promise<string>} */
  async answerLive(state) {
    const reply = await this.#order("call", ["answer", state]);
    return typeof reply === "string" ? reply : NONSENSE;
  }

  /** @param {number[][]} seeds by game and seat @param {Limits} limits */
  begin(seeds, limits) {
    return this.#create(["Seats", this.#source, JSON.stringify(seeds), this.mostPrinted], limits);
  }

  /** The page reads neither message. @param {Uint8Array} states from the referee */
  async answer(states) {
    const replies = await this.#order("call", ["answer", states]);
    if (replies instanceof Uint8Array) return replies;
    return new TextEncoder().encode(typeof replies === "string" ? replies : NONSENSE);
  }

  /** A timer that keeps time in a hidden tab. @param {number} ms */
  async wait(ms) {
    await this.#order("wait", [ms]);
  }

  end() {
    this.#python?.end();
  }

  /** @param {unknown[]} given @param {Limits} limits */
  async #create(given, limits) {
    const create = () => {
      this.#python?.limit(limits);
      return this.#order("create", given);
    };
    // What it did in its last trial may break the worker only now.
    if (!this.hasLostWorker) await create();
    if (this.hasLostWorker) {
      this.#python = await this.#runtime.startForBot();
      await create();
    }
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
 * Plays the games in step, which is several times as fast. Where that costs a bot its worker, they
 * are played again one by one, so that no bot fails for having shared its time or its memory.
 * @param {Runtime} runtime @param {Python} referee @param {IsolatedBot[]} bots @param {Plan[]} plans
 * @returns {AsyncGenerator<PlayedGame[]>} those that ended together, in the order of `plans`
 */
export async function* playGames(runtime, referee, bots, plans) {
  const { limits, teamSize } = runtime.data;
  /** @param {Plan[]} some @param {Limits} limits of one seat */
  const play = (some, { turnMs, trialMs }) => {
    const shared = { turnMs: teamSize * turnMs, trialMs: teamSize * some.length * trialMs };
    return playInStep(runtime, referee, bots, some, shared);
  };
  if (plans.length > 1 && !bots.some((bot) => bot.needsRoom)) {
    const { result, lostWorker } = await play(plans, limits);
    if (!lostWorker) return yield result;
    for (const bot of bots) bot.needsRoom = bot.hasLostWorker;
  }
  for (const plan of plans) yield await playUntilSure(runtime, (longer) => play([plan], longer));
}

/**
 * @param {Runtime} runtime @param {Python} referee @param {IsolatedBot[]} bots
 * @param {Plan[]} plans @param {Limits} limits
 */
async function playInStep(runtime, referee, bots, plans, limits) {
  const { simulation, mode } = runtime.data;
  const given = [simulation, mode !== "classic", JSON.stringify(plans), bots.length];
  await referee.order("create", ["Referee", ...given]);
  const seeds = await referee.ask("bot_seeds");
  await Promise.all(bots.map((bot, number) => bot.begin(seeds[number], limits)));
  let states = await referee.order("call", ["look"]);
  while (states) {
    const replies = await Promise.all(bots.map((bot, number) => bot.answer(states[number])));
    states = await referee.order("call", ["play", ...replies]);
  }
  /** @type {PlayedGame[]} */
  const result = await referee.ask("results");
  // What filled the worker may be left from an earlier trial, and would fail the next one too.
  for (const [game, { players }] of plans.entries()) {
    for (const [at, failed] of result[game].outcome.failures.entries()) {
      if (failed?.fault.kind === "memory") bots[players[at]].end();
    }
  }
  return { result, lostWorker: bots.some((bot) => bot.hasLostWorker) };
}
