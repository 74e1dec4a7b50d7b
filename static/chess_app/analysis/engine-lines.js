// The engine's best lines for the position on the board, while they are switched on.

import { confirmAction } from "../../hall/confirm.js";
import { find, make, setText } from "../../hall/dom.js";
import { gettext } from "../../hall/i18n.js";
import { Refusal, sendOrder } from "../../hall/orders.js";
import { formatEvaluation } from "../board/speech.js";
import { legalMoves } from "../rules/moves.js";
import { numberOf, timeline } from "../rules/timeline.js";

/** @typedef {{ cp: number, mate: number | null, moves: string[] }} Line */

/** Positions that are only stepped past are not asked about. */
const ASK_AFTER_MS = 250;
const RETRY_AFTER_MS = 3000;
const PASSING_REFUSALS = ["tooManyRequests", "engineBusy"];

export class EngineLines {
  #analysis;
  #switch = find("#engine", HTMLInputElement);
  #list = find("#engine-lines");
  /** By FEN. @type {Map<string, Line[]>} */
  #known = new Map();
  /** The position whose lines are wanted, if any. */
  #fen = "";
  #asking = new AbortController();
  #timer = 0;

  /** @param {import("./analysis.js").Analysis} analysis */
  constructor(analysis) {
    this.#analysis = analysis;
    this.#switch.addEventListener("change", () => {
      this.#known.clear();
      this.follow();
      analysis.paint();
    });
  }

  get arrows() {
    const uci = this.#known.get(this.#fen)?.[0]?.moves[0];
    return uci ? [{ uci, kind: "engine" }] : [];
  }

  /** Call when the position may have changed. */
  follow() {
    const fen = this.#switch.checked ? this.#analysis.node.position.fen : "";
    if (fen === this.#fen) return;
    this.#fen = fen;
    this.#asking.abort();
    clearTimeout(this.#timer);
    if (fen && !legalMoves(fen).length) this.#known.set(fen, []);
    if (fen && !this.#known.has(fen)) this.#timer = setTimeout(() => this.#ask(), ASK_AFTER_MS);
    this.#show();
  }

  /** @param {Record<string, string>} [agreed] */
  async #ask(agreed = {}) {
    const fen = this.#fen;
    this.#asking = new AbortController();
    const { signal } = this.#asking;
    try {
      const url = this.#switch.dataset.url ?? "";
      const { lines } = await sendOrder(url, { fields: { fen, ...agreed } }, { signal });
      this.#known.set(fen, lines);
      this.#show();
      this.#analysis.paint();
    } catch (error) {
      if (signal.aborted) return;
      if (!(error instanceof Refusal)) throw error;
      await this.#refused(error, signal);
    }
  }

  /** @param {Refusal} refusal @param {AbortSignal} signal */
  async #refused({ code, message }, signal) {
    if (PASSING_REFUSALS.includes(code)) {
      this.#timer = setTimeout(() => this.#ask(), RETRY_AFTER_MS);
    } else if (code === "scoredGame" && (await confirmPractice(message, signal))) {
      return this.#ask({ practice: "true" });
    } else if (code !== "badFen") {
      this.#switch.checked = false;
      this.follow();
    }
    setText(find("#engine-status"), message);
  }

  #show() {
    const lines = this.#known.get(this.#fen);
    const hadFocus = this.#list.contains(document.activeElement);
    this.#list.replaceChildren(...(lines ?? []).map((line) => this.#button(line)));
    if (hadFocus) this.#switch.focus({ preventScroll: true });
    const [best] = lines ?? [];
    let status = "";
    if (best) status = this.#list.children[0].textContent ?? "";
    else if (lines) status = gettext("There is no move to play.");
    else if (this.#fen) status = gettext("Stockfish is thinking…");
    find("#engine-status").classList.toggle("sr-only", Boolean(best));
    setText(find("#engine-status"), status);
  }

  /** @param {Line} line */
  #button(line) {
    const moves = timeline(this.#fen, line.moves).flatMap(({ move }) => move ?? []);
    const text = moves.map((move, index) =>
      index && move.color === "b" ? move.san : numberOf(move) + move.san,
    );
    const button = make("button", {}, make("b", {}, formatEvaluation(line)), " ", text.join(" "));
    button.addEventListener("click", () => this.#analysis.play(line.moves));
    return button;
  }
}

/** @param {string} detail @param {AbortSignal} signal */
function confirmPractice(detail, signal) {
  const question = gettext("Make your game against Stockfish a practice game?");
  return confirmAction({ question, detail, action: gettext("Yes, practise"), signal });
}
