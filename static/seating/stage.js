// A pupil's code beside the game's scene. It only ever runs in the league's sandbox.
import { find, pageData } from "../hall/dom.js";
import { gettext } from "../hall/i18n.js";
import { measure, measureText, whenText } from "../workshop/editor/bench.js";
import { CodeView } from "../workshop/editor/code-view.js";
import { hideFault, showFault } from "../workshop/editor/faults.js";
import { Inspector } from "../workshop/editor/inspector.js";
import { figuresOf, plansOf } from "../workshop/judging.js";
import { houseName, seatNames } from "../workshop/outcomes.js";
import { Playback } from "../workshop/playback.js";
import { playGames } from "../workshop/runtime/match.js";
import { Runtime } from "../workshop/runtime/runtime.js";
import { WatchedBot } from "./watched-bot.js";

/** @import { Plan, PlayedGame, Work } from "../workshop/data.js" */
/** @import { Python } from "../workshop/runtime/python.js" */

/**
 * As much of the editor's `Work` as its modules need here: `Look.describe` in looking.py.
 * @typedef {Pick<Work, "setups" | "advice" | "lesson"> & { source: string }} Looked
 */

/** @type {Looked} */
const looked = pageData("work");
const outcome = find("#outcome");

export const code = new CodeView(looked.source, gettext("The pupil’s code"));

export class Stage {
  #runtime = new Runtime();
  #ready = this.#prepare();
  #isPlaying = false;
  #shownSource = "";

  constructor() {
    find("#trial").addEventListener("submit", (event) => {
      event.preventDefault();
      void this.#run();
    });
    find("#trial fieldset", HTMLFieldSetElement).disabled = false;
  }

  /** @returns {Promise<{ playback: Playback, referee: Python }>} */
  async #prepare() {
    const { script, mode, turnMs } = this.#runtime.data;
    /** @type {import("../workshop/game.js").Game} */
    const game = await import(script);
    const playback = new Playback(await game.createScene(find("#scene"), mode), turnMs);
    const inspector = new Inspector();
    playback.onTurn = (index) => {
      inspector.show(playback.moments, index);
      if (this.#shownSource !== code.source || find("#fault").hasChildNodes()) return;
      code.markLine(playback.moments[index].reply?.line, "answer");
    };
    return { playback, referee: await this.#runtime.startForGame() };
  }

  async #run() {
    if (this.#isPlaying) return;
    this.#isPlaying = true;
    hideFault();
    outcome.textContent = gettext("Playing…");
    const [source, plan] = [code.source, this.#plan()];
    const bot = new WatchedBot(this.#runtime, source);
    try {
      const { playback, referee } = await this.#ready;
      for await (const [played] of playGames(this.#runtime, referee, [bot], [plan])) {
        this.#shownSource = source;
        this.#show(playback, plan, played, bot);
      }
    } catch (error) {
      console.warn(error);
      outcome.textContent = gettext("That did not work. Reload the page and try again.");
    } finally {
      bot.end();
      this.#isPlaying = false;
    }
  }

  /** A team's own bot plays the first house bot. @returns {Plan} */
  #plan() {
    const setup = looked.setups[find("#map", HTMLSelectElement).value];
    const seeds = [find("#seed", HTMLInputElement).valueAsNumber];
    const opponent = this.#runtime.data.mode === "classic" ? null : (looked.lesson?.opponent ?? 1);
    return { ...plansOf({ setup, seeds, opponent })[0], records: true };
  }

  /** @param {Playback} playback @param {Plan} plan @param {PlayedGame} played @param {WatchedBot} bot */
  #show(playback, { setup, seed, players }, played, bot) {
    const { teamSize } = this.#runtime.data;
    const side = players.indexOf(0);
    const names = players.map((each) => (each ? houseName(-each) : gettext("This bot")));
    playback.load(setup, played.frames ?? [], seatNames(names, teamSize), side * teamSize);
    for (const [index, moment] of playback.moments.entries()) {
      Object.assign(moment, bot.turns[index]);
    }
    const figures = figuresOf(played.outcome, players.length > 1 ? side : null);
    const value = figures && measureText(figures[measure.figure]);
    outcome.textContent = value ? `${measure.figureName}: ${value}` : "";
    const failure = played.outcome.failures[side];
    playback.seek(failure ? failure.turn - 1 : 0);
    playback.isPlaying = !failure;
    if (!failure) return find("#stage").scrollIntoView({ block: "nearest" });
    showFault(failure.fault, whenText(seed, failure.turn), "");
    if (this.#shownSource === code.source) code.markLine(failure.fault.line, "fault");
  }
}
