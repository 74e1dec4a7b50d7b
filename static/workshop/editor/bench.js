// Where trials are run and watched. It does one job at a time, and a new job ends the last.
import { confirmAction } from "../../hall/confirm.js";
import { find } from "../../hall/dom.js";
import { formatNumber, gettext } from "../../hall/i18n.js";
import { showMessage } from "../../hall/messages.js";
import { inLanes } from "../runtime/runtime.js";
import { hideFault, showFault, showHint } from "./faults.js";
import { Inspector } from "./inspector.js";
import { work } from "./orders.js";

/** @import { Fault, Hint, Moment, NamedSource, Outcome } from "../data.js" */
/** @import { Playback } from "../playback.js" */
/** @import { Practice } from "../runtime/practice.js" */
/** @import { CodeEditor } from "./code.js" */

const IDLE_BOT = "def turn(state): pass";

/** @param {number} value */
export const figureText = (value) => formatNumber(value, Number.isInteger(value) ? 0 : 1);

/** @param {string} name a radio's value in #panels */
export function openPanel(name) {
  find(`#panels [value=${name}]`, HTMLInputElement).checked = true;
  for (const panel of document.querySelectorAll("[data-panel]")) {
    panel.toggleAttribute("hidden", panel.getAttribute("data-panel") !== name);
  }
}

export class Bench {
  /** The code whose trial is on the stage. */
  shownSource = "";
  /** How that trial ends, by `measure`. */
  shownFigure = 0;
  isBusy = false;
  /** Whether the bot is in a real room, which it leaves when anything else is played. */
  isLive = false;
  #job = new AbortController();
  #watching = new AbortController();
  #map = find("#map", HTMLSelectElement);

  /** @param {CodeEditor} editor @param {Practice} practice @param {Playback} playback */
  constructor(editor, practice, playback) {
    this.editor = editor;
    this.practice = practice;
    this.playback = playback;
    const inspector = new Inspector();
    playback.onTurn = (index) => {
      inspector.show(playback.moments, index);
      if (this.shownSource !== editor.source || find("#fault").hasChildNodes()) return;
      editor.markLine(playback.moments[index].reply?.line, "answer");
    };
  }

  get mapId() {
    return this.#map.value;
  }

  set mapId(id) {
    this.#map.value = id;
  }

  get setup() {
    return work.setups[this.mapId];
  }

  /** The code in the editor. @returns {NamedSource} */
  get own() {
    return { name: gettext("Your bot"), source: this.editor.source };
  }

  /** Runs a long job: a check, a comparison, or a bot in a real room. @param {(signal: AbortSignal) => Promise<void>} job */
  async start(job) {
    if (this.isLive && !(await mayLeaveRoom())) return;
    this.stop();
    this.#job = new AbortController();
    const { signal } = this.#job;
    this.isBusy = true;
    await quietly(job, signal);
    if (signal === this.#job.signal) this.isBusy = false;
  }

  stop() {
    this.#job.abort();
  }

  /** Takes the stage from whatever is being played on it. */
  takeStage() {
    this.#watching.abort();
    this.#watching = new AbortController();
    this.clearFault();
    find("#outcome").textContent = "";
    return this.#watching.signal;
  }

  /** Shows where a trial begins, with nobody moving. @param {number} seed */
  async preview(seed) {
    if (this.isLive) return;
    const { setup } = this;
    await quietly(async (signal) => {
      await this.practice.play({ source: IDLE_BOT, setup, seed }, signal, ([first]) => {
        this.shownSource = "";
        this.playback.begin(setup, { ...first, reply: undefined }, [this.own.name]);
        this.#watching.abort();
      });
    }, this.takeStage());
  }

  /** Plays a trial on the stage. @param {NamedSource} bot @param {number} seed */
  async watch(bot, seed, setup = this.setup) {
    if (this.isLive && !(await mayLeaveRoom())) return;
    const { playback } = this;
    let hasBegun = false;
    /** @param {Moment[]} moments @param {boolean} isBeginning */
    const show = (moments, isBeginning) => {
      if (isBeginning) {
        this.shownSource = bot.source;
        playback.begin(setup, /** @type {Moment} */ (moments.shift()), [bot.name]);
        playback.isPlaying = hasBegun = true;
      }
      playback.add(moments);
    };
    const signal = this.takeStage();
    find("#outcome").textContent = gettext("Playing…");
    await quietly(async () => {
      const outcome = await this.practice.play({ source: bot.source, setup, seed }, signal, show);
      find("#outcome").textContent = outcome.figures ? describe(outcome.figures, seed) : "";
      this.shownFigure = outcome.figures?.[measure.figure] ?? 0;
      if (outcome.hint) this.#reportHint(bot, outcome.hint);
      if (!outcome.fault) return playback.complete();
      playback.seek(hasBegun ? outcome.turn - 1 : 0);
      this.reportFault(bot, outcome.fault, whenText(seed, outcome.turn));
    }, signal);
  }

  /**
   * Plays trials unseen, on all lanes. At the first fault it reports that, and rejects.
   * @template {{ bot: NamedSource, seed: number }} Job
   * @param {Job[]} jobs
   * @param {AbortSignal} signal
   * @param {(job: Job, figures: Record<string, number>) => void} onPlayed
   */
  async playAll(jobs, signal, onPlayed) {
    const { setup } = this;
    this.clearFault();
    await inLanes(jobs, async (job) => {
      const { bot, seed } = job;
      const outcome = await this.practice.play({ source: bot.source, setup, seed }, signal);
      if (outcome.hint) this.#reportHint(bot, outcome.hint);
      if (outcome.figures) return onPlayed(job, outcome.figures);
      this.stop();
      this.reportFault(bot, /** @type {Fault} */ (outcome.fault), whenText(seed, outcome.turn));
      find("#seed", HTMLInputElement).valueAsNumber = seed;
    });
    signal.throwIfAborted();
  }

  /** @param {NamedSource} bot @param {Fault} fault @param {string} when */
  reportFault(bot, fault, when) {
    const isInEditor = bot.source === this.editor.source;
    showFault(fault, when, isInEditor ? "" : bot.name);
    if (isInEditor) this.editor.markLine(fault.line, "fault");
  }

  /** @param {NamedSource} bot @param {Hint} hint */
  #reportHint(bot, hint) {
    if (bot.source !== this.editor.source || find("#fault").hasChildNodes()) return;
    showHint(hint);
    this.editor.markLine(hint.line, "fault");
  }

  clearFault() {
    hideFault();
    this.editor.markLine(null, "fault");
  }
}

function mayLeaveRoom() {
  return confirmAction({
    question: gettext("Take your bot out of the room?"),
    detail: gettext("It is live, and cannot play a trial here at the same time."),
    action: gettext("Take it out"),
  });
}

/** @param {number} seed @param {number} turn */
function whenText(seed, turn) {
  return gettext("Seed %(seed)s, turn %(turn)s", { seed, turn });
}

/** The figure that counts on this page: the lesson's, or else the score. */
export const measure = work.lesson ?? {
  figure: "score",
  figureName: gettext("Points"),
  isYesOrNo: false,
};

/** @param {number} value of `measure`, in one trial */
export function measureText(value) {
  if (!measure.isYesOrNo) return figureText(value);
  return value ? gettext("yes") : gettext("no");
}

/** @param {NonNullable<Outcome["figures"]>} figures @param {number} seed */
function describe(figures, seed) {
  const values = { seed, figure: measure.figureName, value: measureText(figures[measure.figure]) };
  return gettext("At the end of seed %(seed)s. %(figure)s: %(value)s", values);
}

/** @param {(signal: AbortSignal) => Promise<void>} job @param {AbortSignal} signal */
async function quietly(job, signal) {
  try {
    await job(signal);
  } catch (error) {
    if (!signal.aborted) showMessage(/** @type {Error} */ (error).message);
  }
}
