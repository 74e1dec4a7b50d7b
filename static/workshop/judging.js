// Which trials a lesson's check plays, and whether their outcomes reach its goals.

/** @import { Check, GameOutcome, Goal, Outcome, Plan } from "./data.js" */

/** @typedef {{ sum: number, mean: number, isReached: boolean }} Verdict */

/** In a team mode, a bot plays odd seeds as side 0 and even seeds as side 1. @param {number} seed */
export const sideFor = (seed) => 1 - (seed % 2);

/**
 * For `playGames` with one isolated bot.
 * @param {Pick<Check, "setup" | "seeds" | "opponent">} check @returns {Plan[]}
 */
export function plansOf({ setup, seeds, opponent }) {
  return seeds.map((seed) => {
    const players = opponent ? [0, -opponent] : [0];
    return { setup, seed, players: sideFor(seed) ? players.reverse() : players };
  });
}

/**
 * Null if the bot has failed.
 * @param {Outcome | GameOutcome} outcome @param {number | null} side of the bot, in a team mode
 * @returns {Record<string, number> | null}
 */
export function figuresOf(outcome, side) {
  if (side === null) return outcome.figures ?? null;
  const game = "scores" in outcome ? outcome : outcome.game;
  if (!game || game.failures[side]) return null;
  const [score, theirs] = [game.scores[side], game.scores[1 - side]];
  return { score, lead: score - theirs, won: Number(score > theirs) };
}

/** @param {Check} check @param {(Outcome | GameOutcome)[]} outcomes in the order of the seeds */
export function judge(check, outcomes) {
  const all = check.seeds.map((seed, at) =>
    figuresOf(outcomes[at], check.opponent ? sideFor(seed) : null),
  );
  return judgeFigures(check, all);
}

/**
 * A bot that fails in any trial reaches no goal. The harder one counts only with the main one.
 * @param {Check} check @param {ReturnType<typeof figuresOf>[]} all in the order of the seeds
 * @returns {Verdict & { harder: Verdict | null }}
 */
export function judgeFigures(check, all) {
  /** @param {Goal} goal @param {boolean} counts */
  const verdictOn = ({ figure, target }, counts) => {
    const sum = all.reduce((total, figures) => total + (figures?.[figure] ?? 0), 0);
    const mean = sum / all.length;
    return { sum, mean, isReached: counts && mean >= target };
  };
  const main = verdictOn(check, all.every(Boolean));
  return { ...main, harder: check.harder && verdictOn(check.harder, main.isReached) };
}
