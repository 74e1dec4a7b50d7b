// The teacher's controls beside an analysis board: show it to a class, and ask for a move.
import { confirmAction } from "../../hall/confirm.js";
import { find, make, setText } from "../../hall/dom.js";
import { gettext, ngettext } from "../../hall/i18n.js";
import { showMessage } from "../../hall/messages.js";
import { Refusal } from "../../hall/orders.js";
import { guardTaps, onPress } from "../../hall/taps.js";
import { countRow } from "./counts.js";
import { Lead } from "./lead.js";
import { countAnswers, tally } from "./state.js";

/**
 * @import { Analysis } from "../analysis/analysis.js"
 * @import { ClassState, Question } from "./state.js"
 * @typedef {{ fen: string, question: Question }} Asked
 */

/** In `sessionStorage`, by which this tab's next page goes on leading. */
const KEY = "chess.showing.1";

/** Call it once the board has its first position. Only a teacher's page has the controls. @param {Analysis} analysis */
export function present(analysis) {
  if (document.getElementById("presenter")) new Presenter(analysis);
}

/** The pieces, and the side to move. @param {string} fen */
const placingOf = (fen) => fen.split(" ", 2).join(" ");

/** @param {string} name */
const part = (name) => find(`#presenter-${name}`);

class Presenter {
  #analysis;
  /** @type {Lead | undefined} */
  #lead;
  /** The latest question. Its answers can be tried one after another when it has ended. @type {Asked | undefined} */
  #asked;
  /** The way to its position. @type {string[]} */
  #askedPath = [];
  #choices = [...part("classes").querySelectorAll("button[value]:not([value=''])")];

  /** @param {Analysis} analysis */
  constructor(analysis) {
    this.#analysis = analysis;
    analysis.addEventListener("show", () => {
      void this.#lead?.show();
      this.#draw();
    });
    onPress(part("begin"), () => this.#begin());
    onPress(part("stop"), () => this.#lead?.stop());
    onPress(part("ask"), () => this.#lead?.ask());
    onPress(part("reveal"), () => this.#question && this.#lead?.reveal(this.#question.id));
    onPress(part("end"), () => this.#question && this.#lead?.endQuestion(this.#question.id));
    // A page that is kept for going back must not hold the class.
    addEventListener("pagehide", () => this.#lead?.close());
    addEventListener("pageshow", ({ persisted }) => persisted && this.#resume());
    this.#resume();
  }

  get #question() {
    return this.#lead?.state?.question;
  }

  get #isAtQuestion() {
    return placingOf(this.#analysis.shown.fen) === placingOf(this.#asked?.fen ?? "");
  }

  #resume() {
    const kept = JSON.parse(sessionStorage.getItem(KEY) ?? "null");
    this.#lead = kept ? this.#connect(kept.classId, kept.tab) : undefined;
    this.#draw();
  }

  async #begin() {
    const classId = await this.#chooseClass();
    if (!classId) return;
    const lead = this.#connect(classId);
    try {
      if (!(await beginOrTakeOver(lead))) return lead.close();
    } catch (error) {
      lead.close();
      throw error;
    }
    this.#lead = lead;
    sessionStorage.setItem(KEY, JSON.stringify({ classId, tab: lead.tab }));
    this.#draw();
  }

  /** @returns {Promise<string>} empty if the teacher cancels */
  async #chooseClass() {
    if (this.#choices.length === 1) return this.#choices[0].getAttribute("value") ?? "";
    const dialog = find("#presenter-classes", HTMLDialogElement);
    dialog.returnValue = "";
    dialog.showModal();
    await new Promise((resolve) => dialog.addEventListener("close", resolve, { once: true }));
    return dialog.returnValue;
  }

  /** @param {string} classId @param {string} [tab] */
  #connect(classId, tab) {
    const lead = new Lead(classId, () => this.#analysis.shown, tab);
    setText(part("ended"), "");
    lead.addEventListener("change", () => this.#draw());
    lead.addEventListener("end", () => {
      this.#lead = undefined;
      sessionStorage.removeItem(KEY);
      setText(part("ended"), lead.reason);
      this.#draw();
    });
    return lead;
  }

  /** @param {string} uci */
  async #play(uci) {
    const question = this.#question;
    const { tree } = this.#analysis;
    const node = this.#isAtQuestion ? this.#analysis.node : tree.nodeAt(this.#askedPath);
    if (placingOf(node.position.fen) !== placingOf(this.#asked?.fen ?? "")) {
      return showMessage(gettext("Go back to the position of the question first."));
    }
    this.#analysis.visit(node, false);
    this.#analysis.play([uci]);
    if (question) await this.#lead?.endQuestion(question.id);
  }

  #draw() {
    const [lead, question] = [this.#lead, this.#question];
    const state = lead?.state;
    const focused = document.activeElement;
    if (!lead || (question && question.id !== this.#asked?.question.id)) {
      this.#asked = undefined;
      part("counts").replaceChildren();
    }
    if (state && question) this.#asked = { fen: state.fen, question };
    if (this.#isAtQuestion) this.#askedPath = this.#analysis.path;
    this.#toggle({
      begin: !lead,
      on: Boolean(lead),
      ask: !question,
      question: Boolean(question),
      reveal: !question?.isRevealed,
      hint: Boolean(this.#asked?.question.answered),
    });
    const choice = this.#choices.find((one) => one.getAttribute("value") === lead?.classId);
    setText(part("class"), choice?.textContent ?? "");
    part("screen").setAttribute("href", choice?.getAttribute("data-screen") ?? "");
    setText(part("following"), state ? countFollowers(state) : gettext("Connecting…"));
    setText(part("answered"), state && question ? countSilent(state, question) : "");
    const isHeld = question && !question.isRevealed && !this.#isAtQuestion;
    const held = gettext("The class stays at the question until you end it.");
    setText(part("elsewhere"), isHeld ? held : "");
    if (this.#asked) this.#drawCounts(this.#asked);
    // The button that was pressed is gone, and the keyboard goes on from the next step.
    const isLost = !focused?.isConnected || focused.closest("#presenter [hidden]");
    const next = lead ? part(question ? "end" : "ask") : part("begin");
    if (isLost) next.focus({ preventScroll: true });
  }

  /** @param {Record<string, boolean>} parts whether each is to be seen */
  #toggle(parts) {
    for (const [name, isSeen] of Object.entries(parts)) {
      if (part(name).hidden === isSeen) guardTaps(find("#presenter"));
      part(name).hidden = !isSeen;
    }
  }

  /** @param {Asked} asked */
  #drawCounts({ fen, question }) {
    const rows = [...part("counts").querySelectorAll("button")];
    // Rows keep their places while answers come, so that a tap plays the move that it was aimed at.
    for (const count of tally(fen, question)) {
      const row = rows.find(({ value }) => value === count.uci) ?? this.#addRow(count.uci);
      row.replaceChildren(...countRow(count));
    }
    for (const row of rows) {
      if (!question.counts.some(([uci]) => uci === row.value)) row.remove();
    }
  }

  /** @param {string} uci */
  #addRow(uci) {
    const row = part("counts").appendChild(make("button", { value: uci }));
    onPress(row, () => this.#play(uci));
    return row;
  }
}

/** Tells whether it has begun. @param {Lead} lead */
async function beginOrTakeOver(lead) {
  try {
    return await lead.begin(false);
  } catch (error) {
    if (!(error instanceof Refusal && error.code === "taken")) throw error;
    const question = gettext("Take over the class’s board?");
    const action = gettext("Take over");
    return (await confirmAction({ question, detail: error.message, action })) && lead.begin(true);
  }
}

/** @param {ClassState} state @param {Question} question */
function countSilent({ waiting }, { answered }) {
  const silent = ngettext("%(count)s has not answered", "%(count)s have not answered", waiting);
  return `${countAnswers(answered)} · ${silent}`;
}

/** @param {ClassState} state */
function countFollowers({ following, pupils }) {
  return gettext("Pupils following: %(following)s of %(pupils)s", { following, pupils });
}
