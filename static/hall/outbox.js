// Texts on their way to the hall. Each is in the browser's storage until the hall has it.
import { gettext } from "./i18n.js";
import { sendOrder } from "./orders.js";
import { forgetUnsent, keepUnsent } from "./storage.js";

/** @import { Unsent } from "./storage.js" */

const PAUSE_MS = 800;
const STALLED_AFTER_MS = 2000;
const AFTER_REFUSAL_MS = 15_000;

/** @template Answer */
export class Outbox {
  /** Called when anything that the label tells of has changed. */
  onChange = () => {};
  /** @type {(fields: Unsent["fields"], answer: Answer | "") => void} */
  onAnswer = () => {};
  /** Set while texts do not get through: to the hall's refusal, or empty if it gave no answer. @type {string | undefined} */
  problem;
  /** @type {Map<string, { form: Unsent, isInStorage: boolean }>} */
  #texts = new Map();
  #isSending = false;
  #timer = 0;
  #sendBy = Infinity;
  #to;

  /** @param {{ url: string, token: string, longestWaitMs: number }} to The token names the texts' owner. A text waits no longer than `longestWaitMs` for a pause. */
  constructor(to) {
    this.#to = to;
    // A beacon outlives its page, and the browser may never open another page of the hall.
    document.addEventListener("visibilitychange", () => {
      if (!document.hidden) return;
      for (const { form } of this.#texts.values()) {
        navigator.sendBeacon(form.url, new URLSearchParams(form.fields));
      }
    });
  }

  get isEmpty() {
    return this.#texts.size === 0;
  }

  get isInStorage() {
    return [...this.#texts.values()].every((text) => text.isInStorage);
  }

  /** What a page says while texts do not get through, and otherwise nothing. */
  get warning() {
    const reason = this.problem;
    if (reason === undefined) return "";
    return this.isInStorage
      ? gettext("Kept only on this computer. %(reason)s", { reason })
      : gettext("Not saved. %(reason)s", { reason });
  }

  /** @param {string} id */
  has(id) {
    return this.#texts.has(id);
  }

  /** Gives up a text that is no longer wanted. @param {string} id */
  drop(id) {
    const text = this.#texts.get(id);
    if (text) forgetUnsent(id, text.form);
    this.#texts.delete(id);
    this.#report(this.isEmpty ? undefined : this.problem);
  }

  /** Replaces the text of the same `id`, and sends it after a pause. @param {string} id @param {Unsent["fields"]} fields */
  put(id, fields) {
    const form = { url: this.#to.url, fields: { ...fields, token: this.#to.token } };
    let isInStorage = true;
    try {
      keepUnsent(id, form);
    } catch {
      isInStorage = false;
    }
    this.#texts.set(id, { form, isInStorage });
    this.#sendBy = Math.min(this.#sendBy, performance.now() + this.#to.longestWaitMs);
    this.#sendIn(Math.min(PAUSE_MS, this.#sendBy - performance.now()));
    this.onChange();
  }

  async send() {
    if (this.#isSending || this.isEmpty) return;
    [this.#isSending, this.#sendBy] = [true, Infinity];
    const stalled = setTimeout(() => this.#report(this.problem ?? ""), STALLED_AFTER_MS);
    /** @type {string | undefined} */
    let refusal;
    for (const [id, { form }] of [...this.#texts]) {
      await this.#deliver(id, form).catch((error) => {
        refusal = error.message;
      });
    }
    clearTimeout(stalled);
    this.#isSending = false;
    this.#sendIn(refusal === undefined ? PAUSE_MS : AFTER_REFUSAL_MS);
    this.#report(refusal);
  }

  /** @param {string} id @param {Unsent} form */
  async #deliver(id, form) {
    const answer = await sendOrder(form.url, { fields: form.fields });
    forgetUnsent(id, form);
    if (this.#texts.get(id)?.form === form) this.#texts.delete(id);
    this.onAnswer(form.fields, answer);
  }

  /** @param {string | undefined} problem */
  #report(problem) {
    this.problem = problem;
    this.onChange();
  }

  /** @param {number} ms */
  #sendIn(ms) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.send(), ms);
  }
}
