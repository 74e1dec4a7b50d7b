// Texts on their way to the hall. Each is in the browser's storage until the hall has it.
import { sendOrder } from "../../hall/orders.js";
import { forgetUnsent, keepUnsent } from "../../hall/storage.js";
import { work } from "./orders.js";

/** @import { Unsent } from "../../hall/storage.js" */
/** @import { StoredDraft } from "../data.js" */

const PAUSE_MS = 800;
/** Where a teacher can follow the typing, a text waits no longer than this for a pause. */
const LONGEST_WAIT_MS = document.querySelector("[data-followed]") ? 1500 : Infinity;
const STALLED_AFTER_MS = 2000;
const AFTER_REFUSAL_MS = 15_000;

export class Outbox {
  /** Called when anything that the label tells of has changed. */
  onChange = () => {};
  /** @type {(fields: Unsent["fields"], answer: StoredDraft | "") => void} */
  onAnswer = () => {};
  /** Set while texts do not get through: to the hall's refusal, or empty if it gave no answer. @type {string | undefined} */
  problem;
  /** @type {Map<string, { form: Unsent, isInStorage: boolean }>} */
  #texts = new Map();
  #isSending = false;
  #timer = 0;
  #sendBy = Infinity;

  constructor() {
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

  /** Replaces the text of the same `id`, and sends it after a pause. @param {string} id @param {Unsent["fields"]} fields */
  put(id, fields) {
    const form = { url: work.draftUrl, fields: { ...fields, token: work.token } };
    let isInStorage = true;
    try {
      keepUnsent(id, form);
    } catch {
      isInStorage = false;
    }
    this.#texts.set(id, { form, isInStorage });
    this.#sendBy = Math.min(this.#sendBy, performance.now() + LONGEST_WAIT_MS);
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
