// A lesson's check: the bot plays the lesson's seeds, and its mean must reach the target.
import { find, make } from "../../hall/dom.js";
import { gettext } from "../../hall/i18n.js";
import { judgeFigures, sideFor } from "../judging.js";
import { figureText, measureText, openPanel } from "./bench.js";
import { houseRival } from "./lineup.js";
import { order } from "./orders.js";

/** @import { Check, Goal } from "../data.js" */
/** @import { Verdict } from "../judging.js" */
/** @import { Bench } from "./bench.js" */

/** @param {Bench} bench @param {Check} lesson @param {AbortSignal} signal */
export async function check(bench, lesson, signal) {
  const bot = bench.own;
  const verdict = find("#check-verdict");
  const isOneGame = lesson.seeds.length === 1;
  const jobs = lesson.seeds.map((seed) => {
    const value = make("b", {}, "…");
    const label = isOneGame ? gettext("Watch this game") : gettext("Seed %(seed)s", { seed });
    const { opponent } = lesson;
    const match = opponent ? { rival: houseRival(opponent), side: sideFor(seed) } : undefined;
    const onclick = () => {
      find("#seed", HTMLInputElement).valueAsNumber = seed;
      if (match) find("#side", HTMLSelectElement).selectedIndex = match.side;
      find("#stage").scrollIntoView({ block: "nearest" });
      return bench.watch(bot, seed, lesson.setup, match);
    };
    const button = make("button", { onclick }, label, isOneGame ? "" : value);
    return { bot, seed, match, value, button, figures: /** @type {Record<string, number>} */ ({}) };
  });
  /** @param {string} text @param {string} [tone] */
  const tell = (text, tone = "") => Object.assign(verdict, { textContent: text, className: tone });
  const giveUp = () => tell(gettext("The check was stopped."));

  openPanel("check");
  find("#passed").hidden = true;
  if (lesson.harder) find("#harder").hidden = true;
  find("#check-seeds").replaceChildren(...jobs.map(({ button }) => button));
  tell(gettext("Checking…"));
  signal.addEventListener("abort", giveUp);
  await bench.playAll(jobs, signal, (job, figures) => {
    const figure = figures[lesson.figure];
    job.figures = figures;
    job.value.textContent = measureText(figure);
    job.button.className = figure >= lesson.target ? "good" : "bad";
  });
  signal.removeEventListener("abort", giveUp);

  const all = jobs.map(({ figures }) => figures);
  const { harder, ...main } = judgeFigures(lesson, all);
  bench.announce({ source: bot.source, figure: main.mean, isCheck: true });
  const result = resultText(lesson, main, jobs.length);
  if (main.isReached) {
    const edition = String(lesson.edition);
    const pass = { source: bot.source, edition, harder: harder?.isReached ? "1" : "" };
    await order("pass", pass).catch((error) => {
      tell(gettext("Your bot reached the goal, but that is not saved. Press Check again."), "bad");
      throw error;
    });
    tell(gettext("You passed! %(result)s", { result }), "good");
    find("#passed").hidden = false;
    document.querySelector(".steps .step[aria-current]")?.classList.add("passed");
    if (lesson.harder && harder) showHarder(lesson.harder, harder, jobs.length);
  } else if (isOneGame) {
    tell(gettext("Not yet. %(result)s", { result }), "bad");
  } else {
    tell(gettext("Not yet. %(result)s Press a seed to see what happened.", { result }), "bad");
  }
  find("[data-panel=check]").scrollIntoView({ block: "nearest" });
}

/** @param {Goal} goal @param {Verdict} verdict @param {number} seeds */
function showHarder(goal, verdict, seeds) {
  const result = resultText(goal, verdict, seeds);
  const line = find("#harder-verdict");
  find("#harder").hidden = false;
  line.className = verdict.isReached ? "good" : "";
  line.textContent = verdict.isReached
    ? gettext("You reached the harder goal too! %(result)s", { result })
    : gettext("Time left? Try the harder goal. %(result)s", { result });
}

/** @param {Goal} goal @param {Verdict} verdict @param {number} seeds */
function resultText({ figureName, isYesOrNo, target }, { sum, mean }, seeds) {
  // A mean just short of the target must not be rounded up to it.
  const shown = figureText(mean < target ? Math.min(mean, target - 0.1) : mean);
  const values = { figure: figureName, mean: shown, sum, seeds };
  if (seeds === 1) {
    const yesOrNo = sum ? gettext("yes") : gettext("no");
    return `${figureName}: ${isYesOrNo ? yesOrNo : shown}.`;
  }
  return isYesOrNo
    ? gettext("%(figure)s: %(sum)s of %(seeds)s.", values)
    : gettext("%(figure)s: %(mean)s on average.", values);
}
