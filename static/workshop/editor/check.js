// A lesson's check: the bot plays the lesson's seeds, and its mean must reach the target.
import { find, make } from "../../hall/dom.js";
import { gettext } from "../../hall/i18n.js";
import { figureText, measureText, openPanel } from "./bench.js";
import { order } from "./orders.js";

/** @import { Check } from "../data.js" */
/** @import { Bench } from "./bench.js" */

/** @param {Bench} bench @param {Check} lesson @param {AbortSignal} signal */
export async function check(bench, lesson, signal) {
  const bot = bench.own;
  const verdict = find("#check-verdict");
  const jobs = lesson.seeds.map((seed) => {
    const value = make("b", {}, "…");
    const label = gettext("Seed %(seed)s", { seed });
    const button = make("button", { onclick: () => bench.watch(bot, seed) }, label, value);
    return { bot, seed, value, button };
  });
  /** @param {string} text @param {string} [tone] */
  const tell = (text, tone = "") => Object.assign(verdict, { textContent: text, className: tone });
  const giveUp = () => tell(gettext("The check was stopped."));

  openPanel("check");
  find("#passed").hidden = true;
  find("#check-seeds").replaceChildren(...jobs.map(({ button }) => button));
  tell(gettext("Checking…"));
  signal.addEventListener("abort", giveUp);
  let sum = 0;
  await bench.playAll(jobs, signal, ({ value, button }, figures) => {
    const figure = figures[lesson.figure];
    sum += figure;
    value.textContent = measureText(figure);
    button.className = figure >= lesson.target ? "good" : "bad";
  });
  signal.removeEventListener("abort", giveUp);

  const mean = sum / jobs.length;
  bench.announce({ source: bot.source, figure: mean, isCheck: true });
  // A mean just short of the target must not be rounded up to it.
  const shown = figureText(mean < lesson.target ? Math.min(mean, lesson.target - 0.1) : mean);
  const values = { figure: lesson.figureName, mean: shown, sum, seeds: jobs.length };
  const result = lesson.isYesOrNo
    ? gettext("%(figure)s: %(sum)s of %(seeds)s.", values)
    : gettext("%(figure)s: %(mean)s on average.", values);
  if (mean < lesson.target) {
    tell(gettext("Not yet. %(result)s Press a seed to see what happened.", { result }), "bad");
  } else {
    await order("pass", { source: bot.source });
    tell(gettext("You passed! %(result)s", { result }), "good");
    find("#passed").hidden = false;
    find(".steps [aria-current]").classList.add("passed");
  }
  find("[data-panel=check]").scrollIntoView({ block: "nearest" });
}
