// A bot's steps are counted in Python, alike on every computer. The clock, a full worker or a broken
// one may be the computer's doing, so a trial that they end is played again before it counts.

/** @import { Limits } from "../data.js" */
/** @import { Runtime } from "./runtime.js" */

/**
 * @template Result
 * @param {Runtime} runtime
 * @param {(limits: Limits) => Promise<{ result: Result, lostWorker: boolean }>} play one trial
 * @returns {Promise<Result>}
 */
export async function playUntilSure(runtime, play) {
  const { turnMs, trialMs } = runtime.data.limits;
  for (let patience = 1; ; ) {
    const limits = { turnMs: patience * turnMs, trialMs: patience * trialMs };
    const { result, lostWorker } = await play(limits);
    patience = lostWorker ? await morePatience(runtime, patience) : 0;
    if (!patience) return result;
  }
}

/** As in trials/pace.py. @param {Runtime} runtime @param {number} patience @returns {Promise<number>} */
async function morePatience(runtime, patience) {
  const python = await runtime.startForBot();
  try {
    await python.order("create", ["Pace"]);
    return await python.ask("more_patience", patience);
  } finally {
    python.end();
  }
}
