// Saves the editor's text as it changes. Until the server has it, the browser keeps a copy.
import { find } from "../../hall/dom.js";
import { gettext } from "../../hall/i18n.js";
import { order, work } from "./orders.js";

/** @import { StoredDraft } from "../data.js" */

const PAUSE_MS = 800;
const AFTER_REFUSAL_MS = 15_000;
const COPY_KEY = `workshop.${work.fileName}`;

export class Draft {
  source = work.draft.source;
  /** Called to put the other tab's text into the editor. @type {(source: string) => void} */
  onReplace = () => {};
  /** What the server has, as far as this tab knows. */
  #stored = work.draft;
  /** @type {string | undefined} */
  #sending;
  /** What another tab saved in the meantime, until the player chooses. @type {StoredDraft | undefined} */
  #rival;
  #timer = 0;

  constructor() {
    find("#keep-this").addEventListener("click", () => this.#settle(false));
    find("#take-other").addEventListener("click", () => this.#settle(true));
    document.addEventListener("visibilitychange", () => this.save());
    const copy = JSON.parse(localStorage.getItem(COPY_KEY) ?? "null");
    if (!copy || copy.source === this.source) return;
    this.source = copy.source;
    if (this.#stored.revision && !copy.basedOn.includes(this.#stored.source)) this.#ask(work.draft);
    else void this.save();
  }

  /** @param {string} source */
  change(source) {
    this.source = source;
    this.#keepCopy();
    if (!this.#rival) this.#tell(gettext("Saving…"));
    this.#saveIn(PAUSE_MS);
  }

  async save() {
    if (this.#sending !== undefined || this.#rival) return;
    const { source } = this;
    if (source === this.#stored.source) return this.#noteSaved();
    this.#sending = source;
    this.#keepCopy();
    try {
      /** @type {StoredDraft} */
      const stored = await order("draft", { source, revision: String(this.#stored.revision) });
      if (stored.source === source) this.#stored = stored;
      else this.#ask(stored);
      this.#saveIn(source === this.source ? 0 : PAUSE_MS);
    } catch (error) {
      const reason = /** @type {Error} */ (error).message;
      this.#tell(gettext("Not saved. %(reason)s", { reason }));
      this.#saveIn(AFTER_REFUSAL_MS);
    } finally {
      this.#sending = undefined;
    }
  }

  #noteSaved() {
    // The copy may be another tab's by now.
    const copy = JSON.parse(localStorage.getItem(COPY_KEY) ?? "null");
    if (copy?.source === this.source) localStorage.removeItem(COPY_KEY);
    this.#tell(this.#stored.revision ? gettext("Saved") : "");
  }

  #keepCopy() {
    const basedOn = [this.#stored.source, this.#sending];
    const copy = { source: this.source, basedOn: this.#rival ? [] : basedOn };
    localStorage.setItem(COPY_KEY, JSON.stringify(copy));
  }

  /** @param {StoredDraft} rival */
  #ask(rival) {
    this.#rival = rival;
    this.#tell(gettext("Not saved"));
    find("#conflict pre").textContent = rival.source;
    find("#conflict").hidden = false;
  }

  /** @param {boolean} takesRival */
  #settle(takesRival) {
    if (!this.#rival) return;
    [this.#stored, this.#rival] = [this.#rival, undefined];
    find("#conflict").hidden = true;
    if (takesRival) this.onReplace(this.#stored.source);
    void this.save();
  }

  /** @param {number} ms */
  #saveIn(ms) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.save(), ms);
  }

  /** @param {string} text */
  #tell(text) {
    find("#saved").textContent = text;
  }
}
