// Where trials are run and watched. It does one job at a time, and a new job ends the last.
import { confirmAction } from "../../hall/confirm.js";
import { find } from "../../hall/dom.js";
import { formatNumber, gettext } from "../../hall/i18n.js";
import { showMessage } from "../../hall/messages.js";
import { SIDES } from "../../hall/teams/sides.js";
import { figuresOf } from "../judging.js";
import { seatNames, winnerOf } from "../outcomes.js";
import { inLanes } from "../runtime/runtime.js";
import { hideFault, showFault, showHint } from "./faults.js";
import { Inspector } from "./inspector.js";
import { opposition } from "./lineup.js";
import { work } from "./orders.js";

/** @import { Fault, Hint, Moment, NamedSource, Outcome } from "../data.js" */
/** @import { Playback } from "../playback.js" */
/** @import { Practice } from "../runtime/practice.js" */
/** @import { CodeEditor } from "./code.js" */
/** @import { Lineup, Match } from "./lineup.js" */

/**
 * How the code in the editor has fared: with a fault, or with its figure in a run or a whole check.
 * @typedef {object} Ending
 * @property {string} source
 * @property {Fault} [fault]
 * @property {number} [seed] of the fault
 * @property {number} [figure]
 * @property {boolean} [isCheck]
 */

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
  #lineup;
  /** Of the player's bot, in the game on the stage. */
  #shownSide = 0;

  /**
   * @param {CodeEditor} editor @param {Practice} practice @param {Playback} playback
   * @param {Lineup} [lineup] in a team mode
   */
  constructor(editor, practice, playback, lineup) {
    this.#lineup = lineup;
    if (lineup) {
      lineup.onMember = () => {
        this.#chooseMember(playback.moments);
        playback.changeSeat(this.#ownSeat);
      };
    }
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

  /** One that the editor does not offer is ignored. */
  set mapId(id) {
    if (id in work.setups) this.#map.value = id;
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
    const [setup, match] = [this.setup, this.#lineup?.match];
    await quietly(async (signal) => {
      const against = match && { rival: IDLE_BOT, side: match.side };
      await this.practice.play({ source: IDLE_BOT, setup, seed, against }, signal, ([first]) => {
        this.shownSource = "";
        for (const view of first.members ?? [first]) view.reply = undefined;
        this.#begin(setup, first, this.own, match);
        this.#watching.abort();
      });
    }, this.takeStage());
  }

  /** Plays a trial on the stage. @param {NamedSource} bot @param {number} seed */
  async watch(bot, seed, setup = this.setup, match = this.#lineup?.match) {
    if (this.isLive && !(await mayLeaveRoom())) return;
    const { playback } = this;
    let hasBegun = false;
    /** @param {Moment[]} moments @param {boolean} isBeginning */
    const show = (moments, isBeginning) => {
      if (isBeginning) {
        this.shownSource = bot.source;
        this.#begin(setup, /** @type {Moment} */ (moments.shift()), bot, match);
        playback.isPlaying = hasBegun = true;
      }
      playback.add(this.#chooseMember(moments));
    };
    const signal = this.takeStage();
    find("#outcome").textContent = gettext("Playing…");
    await quietly(async () => {
      const trial = { source: bot.source, setup, seed, against: opposition(match) };
      const outcome = await this.practice.play(trial, signal, show);
      if (match) {
        find("#outcome").textContent = gameText(outcome, seed, match.side);
        playback.complete();
        this.shownFigure = figuresOf(outcome, match.side)?.[measure.figure] ?? 0;
        if (this.reportFailure(bot, match, outcome, seed)) playback.seek(outcome.turn - 1);
        else this.announce({ source: bot.source, figure: this.shownFigure });
        return;
      }
      find("#outcome").textContent = outcome.figures ? describe(outcome.figures, seed) : "";
      this.shownFigure = outcome.figures?.[measure.figure] ?? 0;
      if (outcome.hint) this.#reportHint(bot, outcome.hint);
      if (!outcome.fault) {
        this.announce({ source: bot.source, figure: this.shownFigure });
        return playback.complete();
      }
      playback.seek(hasBegun ? outcome.turn - 1 : 0);
      this.#reportFaultAt(bot, outcome.fault, seed, outcome.turn);
    }, signal);
  }

  /**
   * Plays trials unseen, on all lanes. At the first fault it reports that, and rejects.
   * @template {{ bot: NamedSource, seed: number, match?: Match }} Job
   * @param {Job[]} jobs
   * @param {AbortSignal} signal
   * @param {(job: Job, figures: Record<string, number>) => void} onPlayed
   */
  async playAll(jobs, signal, onPlayed) {
    const { setup } = this;
    this.clearFault();
    await inLanes(jobs, async (job) => {
      const { bot, seed, match } = job;
      const trial = { source: bot.source, setup, seed, against: opposition(match) };
      const outcome = await this.practice.play(trial, signal);
      const figures = figuresOf(outcome, match?.side ?? null);
      if (outcome.hint) this.#reportHint(bot, outcome.hint);
      if (figures) return onPlayed(job, figures);
      this.stop();
      if (match) this.reportFailure(bot, match, outcome, seed);
      else this.#reportFaultAt(bot, /** @type {Fault} */ (outcome.fault), seed, outcome.turn);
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

  /**
   * Both sides' bots are the player's own, so either's line is shown.
   * @param {NamedSource} bot @param {Match} match @param {Outcome} outcome @param {number} seed
   * @returns {boolean} whether one has failed
   */
  reportFailure(bot, { rival, side }, { game, fault, turn }, seed) {
    const own = game?.failures[side]?.fault ?? fault;
    const found = own ?? game?.failures[1 - side]?.fault;
    if (found) this.#reportFaultAt(own ? bot : rival, found, seed, turn);
    return Boolean(found);
  }

  /** Tells the rest of the page, unless it is of a version's code. @param {Ending} ending */
  announce(ending) {
    if (ending.source !== this.editor.source) return;
    document.dispatchEvent(new CustomEvent("bot-ended", { detail: ending }));
  }

  /** @param {NamedSource} bot @param {Fault} fault @param {number} seed @param {number} turn */
  #reportFaultAt(bot, fault, seed, turn) {
    this.reportFault(bot, fault, whenText(seed, turn));
    this.announce({ source: bot.source, fault, seed });
  }

  get #ownSeat() {
    return this.#shownSide * this.practice.teamSize + (this.#lineup?.member ?? 0);
  }

  /** @param {unknown} setup @param {Moment} first @param {NamedSource} bot @param {Match} [match] */
  #begin(setup, first, bot, match) {
    const names = match ? [bot.name, match.rival.name] : [bot.name];
    if (match?.side) names.reverse();
    this.#shownSide = match?.side ?? 0;
    this.#chooseMember([first]);
    this.playback.begin(setup, first, seatNames(names, this.practice.teamSize), this.#ownSeat);
  }

  /** Gives each the state and the reply of the member that is inspected. @param {Moment[]} moments */
  #chooseMember(moments) {
    for (const moment of moments)
      Object.assign(moment, moment.members?.[this.#lineup?.member ?? 0]);
    return moments;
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
export function whenText(seed, turn) {
  return gettext("Seed %(seed)s, turn %(turn)s", { seed, turn });
}

/** A game that did not end was stopped by the player's own bots. @param {Outcome} outcome @param {number} side */
export function resultOf({ game }, side) {
  const winner = game ? winnerOf(game) : 1 - side;
  if (winner === null) return "draws";
  return winner === side ? "wins" : "losses";
}

/** @param {Outcome} outcome @param {number} seed @param {number} side of the player's bot */
export function gameText(outcome, seed, side) {
  const { scores = [0, 0], failures } = outcome.game ?? {};
  const [ours, theirs] = [scores[side], scores[1 - side]].map(figureText);
  const values = { seed, side: SIDES[side].name, ours, theirs };
  if (!failures || failures[side])
    return gettext("Seed %(seed)s as %(side)s: your bot failed.", values);
  if (failures[1 - side])
    return gettext("Seed %(seed)s as %(side)s: the other bot failed.", values);
  return {
    wins: gettext("Seed %(seed)s as %(side)s: won %(ours)s : %(theirs)s", values),
    draws: gettext("Seed %(seed)s as %(side)s: drew %(ours)s : %(theirs)s", values),
    losses: gettext("Seed %(seed)s as %(side)s: lost %(ours)s : %(theirs)s", values),
  }[resultOf(outcome, side)];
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
