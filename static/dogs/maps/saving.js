import { find, setText } from "../../hall/dom.js";
import { gettext } from "../../hall/i18n.js";
import { Refusal, sendOrder } from "../../hall/orders.js";
import { onPress } from "../../hall/taps.js";
import { Unsaved } from "./unsaved.js";

/** @import { Edition, EditorData } from "./data.js" */
/** @import { Drawing } from "./drawing.js" */

/** Gets the drawing to the hall. Where another window has saved first, the person chooses. */
export class Saving {
  /** The newest edition that this page knows of. @type {{ json: string, number: number }} */
  #newest;
  /** The number of the edition that the drawing comes from. */
  #seen;
  /** The drawing as a copy has it, so that leaving loses nothing. */
  #copied = "";
  #queue = Promise.resolve(true);
  #drawing;
  #unsaved;

  /** @param {Drawing} drawing @param {EditorData} data */
  constructor(drawing, { id, number }) {
    this.#drawing = drawing;
    this.#newest = { json: drawing.json, number };
    this.#seen = number;
    this.#unsaved = new Unsaved(id);
    drawing.addEventListener("change", () => this.#note());
    const work = this.#unsaved.take(drawing.json);
    if (work) {
      this.#seen = work.seen;
      drawing.replace(work.json);
      find("#restored").hidden = false;
    }
    this.#note();
    // Another tab may have taken over this one's work, and then dropped it.
    addEventListener("pagehide", () => this.#note());
    addEventListener("beforeunload", (event) => this.#isAtRisk && event.preventDefault());
    find("#more").addEventListener("submit", ({ submitter }) => {
      if (submitter?.getAttribute("value") === "delete") this.#letGo(drawing.json);
    });
    for (const id of ["#discard", "#take-theirs"]) onPress(find(id), () => this.#takeNewest());
    for (const id of ["#copy", "#keep-both"]) onPress(find(id), () => this.#copy());
    onPress(find("#overwrite"), () => {
      this.#seen = this.#newest.number;
      return this.save();
    });
  }

  /** Resolves to whether the hall has the drawing. One save waits for the one before. */
  save() {
    this.#queue = this.#queue.then(() => this.#send());
    return this.#queue;
  }

  get #isSaved() {
    return this.#drawing.json === this.#newest.json;
  }

  get #isAtRisk() {
    return !this.#isSaved && this.#drawing.json !== this.#copied;
  }

  async #send() {
    if (this.#isSaved) return true;
    const { json, config } = this.#drawing;
    /** @type {Edition & { isSaved: boolean } | undefined} */
    const answer = await this.#order("save", { seen: { seen: this.#seen }, json: config });
    if (!answer) return false;
    const { isSaved, number } = answer;
    this.#newest = { json: isSaved ? json : JSON.stringify(answer.config), number };
    if (isSaved) this.#seen = number;
    find("#restored").hidden = true;
    find("#conflict").hidden = isSaved;
    if (!isSaved) find("#conflict").focus();
    this.#note();
    return isSaved;
  }

  async #copy() {
    const { json } = this.#drawing;
    const config = JSON.parse(json);
    const name = [...config.maps[0].name].slice(0, 80).join("");
    config.maps[0].name = gettext("%(name)s (copy)", { name });
    const answer = await this.#order("/dogs/maps/copy", { json: config });
    if (!answer) return;
    this.#letGo(json);
    location.assign(answer.url);
  }

  /** @param {string} path @param {Parameters<typeof sendOrder>[1]} order */
  async #order(path, order) {
    const refusal = find("#refusal");
    refusal.textContent = "";
    try {
      return await sendOrder(path, order);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      const advice = error.code === "notFound" ? gettext("Make a copy to keep your work.") : "";
      refusal.textContent = `${error.message} ${advice}`;
      refusal.scrollIntoView({ block: "nearest" });
      return undefined;
    }
  }

  /** Undo brings the drawing back. */
  #takeNewest() {
    find("#conflict").hidden = find("#restored").hidden = true;
    this.#drawing.replace(this.#newest.json);
  }

  /** @param {string} json */
  #letGo(json) {
    this.#copied = json;
    this.#note();
  }

  #note() {
    if (this.#isSaved) this.#seen = this.#newest.number;
    if (this.#isAtRisk) this.#unsaved.keep(this.#drawing.json, this.#seen);
    else this.#unsaved.forget();
    setText(find("#saved"), this.#isSaved ? gettext("Saved") : gettext("Not saved yet"));
    find("#seen", HTMLInputElement).value = String(this.#seen);
  }
}
