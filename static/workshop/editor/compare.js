// Compare: two bots on the same seeds, with a bar for each seed and a verdict.
import { find, make } from "../../hall/dom.js";
import { gettext } from "../../hall/i18n.js";
import { figureText, measure, measureText, openPanel } from "./bench.js";

/** @import { Comparison, NamedSource } from "../data.js" */
/** @import { Bench } from "./bench.js" */
/** @import { Versions } from "./versions.js" */

const SEEDS = Array.from({ length: 50 }, (_, index) => index + 1);

export class Compare {
  #bench;
  #versions;
  #choices = ["#new-bot", "#old-bot"].map((selector) => find(selector, HTMLSelectElement));
  /** A trial always ends the same, so none is played twice. @type {Map<string, Map<number, number>>} */
  #played = new Map();

  /** @param {Bench} bench @param {Versions} versions */
  constructor(bench, versions) {
    this.#bench = bench;
    this.#versions = versions;
    versions.onChange = () => this.#offerBots();
    this.#offerBots();
  }

  /** @param {AbortSignal} signal */
  async run(signal) {
    const offered = [this.#bench.own, ...this.#versions.all];
    const bots = this.#choices.map((choice) => offered[choice.selectedIndex]);
    openPanel("compare");
    for (const part of ["#plot", "#compare-detail", "#seed-detail"]) find(part).replaceChildren();
    if (bots[0].source === bots[1].source) {
      return tell(gettext("These two are the same code. Change something, or choose another."));
    }
    const results = bots.map((bot) => this.#resultsOf(bot));
    const jobs = SEEDS.flatMap((seed) =>
      bots.flatMap((bot, side) => (results[side].has(seed) ? [] : [{ bot, seed, side }])),
    );
    const plot = this.#drawPlot(bots, results);
    const progress = find("#compare-progress progress", HTMLProgressElement);
    Object.assign(progress, { value: 0, max: jobs.length || 1 });
    const giveUp = () => tell(gettext("The comparison was stopped."));
    signal.addEventListener("abort", giveUp);
    tell(gettext("Playing both on %(count)s seeds…", { count: SEEDS.length }), "busy");

    await this.#bench.playAll(jobs, signal, ({ seed, side }, figures) => {
      results[side].set(seed, figures[measure.figure]);
      progress.value += 1;
      plot();
    });
    const [ours, theirs] = results.map((each) => SEEDS.map((seed) => each.get(seed) ?? 0));
    const comparison = await this.#bench.practice.compare(ours, theirs);
    signal.throwIfAborted();
    signal.removeEventListener("abort", giveUp);
    announce(comparison, bots);
  }

  #offerBots() {
    const names = [this.#bench.own, ...this.#versions.all].map(({ name }) => name);
    for (const [side, choice] of this.#choices.entries()) {
      choice.replaceChildren(...names.map((name) => make("option", {}, name)));
      choice.selectedIndex = side;
    }
  }

  /** @param {NamedSource} bot */
  #resultsOf({ source }) {
    const key = `${this.#bench.mapId}\n${source}`;
    const results = this.#played.get(key) ?? new Map();
    this.#played.set(key, results);
    return results;
  }

  /** @param {NamedSource[]} bots @param {Map<number, number>[]} results @returns {() => void} draws it again */
  #drawPlot(bots, results) {
    const { setup } = this.#bench;
    const bars = SEEDS.map((seed) => {
      const onclick = () => this.#showSeed(seed, bots, results, setup);
      return make("button", { onclick }, make("i"), make("small", {}, seed));
    });
    find("#plot").append(...bars);
    const draw = () => {
      const gaps = SEEDS.map((seed) => Number(results[0].get(seed)) - Number(results[1].get(seed)));
      const widest = Math.max(...gaps.map((gap) => Math.abs(gap) || 0)) || 1;
      for (const [index, gap] of gaps.entries()) {
        const [bar, seed] = [bars[index], SEEDS[index]];
        bar.disabled = Number.isNaN(gap);
        bar.className = gap < 0 ? "bad" : "good";
        bar.style.setProperty("--share", String(Math.abs(gap) / widest || 0));
        bar.ariaLabel = bar.title = bar.disabled ? String(seed) : seedText(seed, results);
      }
    };
    draw();
    return draw;
  }

  /** @param {number} seed @param {NamedSource[]} bots @param {Map<number, number>[]} results @param {unknown} setup */
  #showSeed(seed, bots, results, setup) {
    /** @param {NamedSource} bot */
    const watch = (bot) => {
      find("#stage").scrollIntoView({ block: "nearest" });
      return this.#bench.watch(bot, seed, setup);
    };
    const buttons = bots.map((bot) => {
      const label = gettext("Watch “%(name)s”", { name: bot.name });
      return make("button", { className: "small", onclick: () => watch(bot) }, label);
    });
    find("#seed-detail").replaceChildren(seedText(seed, results), ...buttons);
    void watch(bots[0]);
  }
}

/** @param {number} seed @param {Map<number, number>[]} results */
function seedText(seed, results) {
  const [ours, theirs] = results.map((each) => measureText(each.get(seed) ?? 0));
  return gettext("Seed %(seed)s: %(ours)s against %(theirs)s", { seed, ours, theirs });
}

/** @param {string} text @param {string} [tone] */
export function tell(text, tone = "") {
  Object.assign(find("#compare-verdict"), { textContent: text, className: tone });
  find("#compare-progress").hidden = tone !== "busy";
}

/** @param {Comparison} comparison @param {NamedSource[]} bots */
function announce(comparison, bots) {
  const names = { ours: bots[0].name, theirs: bots[1].name };
  const { verdict, difference } = comparison;
  if (verdict === "better") tell(gettext("Better! “%(ours)s” beats “%(theirs)s”.", names), "good");
  else if (verdict === "worse")
    tell(gettext("Worse. “%(theirs)s” beats “%(ours)s”.", names), "bad");
  else tell(gettext("Too close to tell. The difference may be luck."));
  find("#compare-detail").textContent = gettext(
    "%(figure)s, on average: %(ours)s against %(theirs)s. The true difference is very likely (95 in 100) between %(low)s and %(high)s. A bar that points up is a seed won. Press one to watch it.",
    {
      figure: measure.figureName,
      ours: figureText(comparison.new.mean),
      theirs: figureText(comparison.old.mean),
      low: figureText(difference.low),
      high: figureText(difference.high),
    },
  );
}
