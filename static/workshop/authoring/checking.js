// A lesson's check: its solution must reach the goal, and its starter must not. The code may have
// come in a file, so it is played as a pupil's pass is confirmed, apart from the referee.
import { find, make } from "../../hall/dom.js";
import { formatNumber, gettext } from "../../hall/i18n.js";
import { judge, plansOf } from "../judging.js";
import { IsolatedBot, playGames } from "../runtime/match.js";
import { Runtime } from "../runtime/runtime.js";

/** @import { Check, Failure, Goal } from "../data.js" */
/** @import { Python } from "../runtime/python.js" */
/** @import { Saved } from "./data.js" */

/** @type {Runtime | undefined} */
let runtime;
/** @type {Python | undefined} */
let referee;

/** @param {Saved} lesson */
export async function checkLesson({ check, solution, starter }) {
  const solved = await play(check, solution);
  const begun = await play(check, starter);
  const findings = [
    solved.isReached
      ? finding("good", gettext("Your solution passes."), solved.detail)
      : finding("bad", gettext("Your solution does not pass yet."), solved.detail),
    begun.isReached
      ? finding("bad", gettext("The starter code passes already."), begun.detail)
      : finding("good", gettext("The starter code fails, as it should."), begun.detail),
  ];
  if (check.harder && solved.isReached && solved.harder) {
    const verdict = solved.harder.isReached
      ? gettext("Your solution reaches the harder goal too.")
      : gettext("Your solution does not reach the harder goal. It need not.");
    findings.push(finding("", verdict, resultText(check.harder, solved.harder.mean)));
  }
  return { isGood: solved.isReached && !begun.isReached, findings };
}

/** @param {Check} check @param {string} source */
async function play(check, source) {
  find("#python").hidden = false;
  runtime ??= new Runtime();
  if (!referee?.isAlive) referee = await runtime.startForGame();
  const bot = new IsolatedBot(runtime, source);
  const outcomes = [];
  try {
    for await (const played of playGames(runtime, referee, [bot], plansOf(check))) {
      for (const { outcome } of played) {
        const [failure] = outcome.failures;
        if (failure) {
          const detail = failureText(failure, check.seeds[outcomes.length]);
          return { isReached: false, harder: null, detail };
        }
        outcomes.push(outcome);
      }
    }
  } finally {
    bot.end();
  }
  const verdict = judge(check, outcomes);
  return { ...verdict, detail: resultText(check, verdict.mean) };
}

/** It rounds down, so that a near miss does not read as the target. @param {Goal} goal @param {number} mean */
function resultText({ figureName, isYesOrNo, target }, mean) {
  /** @param {number} number */
  const shown = (number, round = Math.round) => {
    const hundredths = round(Number((number * (isYesOrNo ? 10_000 : 100)).toFixed(6)));
    return formatNumber(hundredths / 100, hundredths % 100 ? 2 : 0);
  };
  const values = {
    figure: figureName,
    mean: shown(mean, mean < target ? Math.floor : Math.round),
    target: shown(target),
  };
  return isYesOrNo
    ? gettext("%(figure)s: in %(mean)s percent of the trials. The goal is %(target)s.", values)
    : gettext("%(figure)s: %(mean)s on average. The goal is %(target)s.", values);
}

/** @param {Failure} failure @param {number} seed */
function failureText({ fault: { line, detail } }, seed) {
  const where = line
    ? gettext("It stops in line %(line)s, on seed %(seed)s.", { line, seed })
    : gettext("It stops on seed %(seed)s. Try it as a pupil to see why.", { seed });
  return `${where} ${detail ?? ""}`;
}

/** @param {string} className @param {string} verdict @param {string} detail */
function finding(className, verdict, detail) {
  return make("p", {}, make("b", { className }, verdict), " ", detail);
}
