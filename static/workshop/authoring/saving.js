// Saves a lesson as it is typed. What the hall has not taken stays in the tab, through a reload.
import { confirmAction } from "../../hall/confirm.js";
import { find } from "../../hall/dom.js";
import { gettext } from "../../hall/i18n.js";
import { Refusal, sendOrder } from "../../hall/orders.js";

/** @import { Errors, Saved } from "./data.js" */

const PAUSE_MS = 700;
const UNSAVED = `workshop.unsaved.${location.pathname}`;
/** After these refusals, saving over the stored lesson is no way on. */
const CLASHES = ["changedMeanwhile", "notFound"];

export class Saving {
  onChange = () => {};
  #form;
  /** The digest of the lesson that the form's text was written from. */
  #seen;
  /** The form's fields as the hall has them, as JSON. */
  #sent;
  #timer = 0;
  #isGone = false;
  /** @type {Promise<boolean> | undefined} */
  #underWay;

  /** Puts back what a reload has cut off. @param {HTMLFormElement} form @param {Saved} saved */
  constructor(form, saved) {
    this.#form = form;
    this.saved = saved;
    this.#seen = saved.digest;
    this.#sent = JSON.stringify(this.#fields);
    const unsaved = JSON.parse(sessionStorage.getItem(UNSAVED) ?? "null");
    if (unsaved) {
      this.#seen = unsaved.seen;
      for (const [name, value] of Object.entries(unsaved.fields)) this.field(name).value = value;
    }
    form.addEventListener("input", () => this.noteEdit());
    addEventListener("beforeunload", (event) => this.isSaved || event.preventDefault());
    find("#save-again").addEventListener("click", () => this.save());
    find("#as-new").addEventListener("click", () => this.#attempt(() => this.#saveAsNew()));
    find("#drop").addEventListener("click", () => this.#drop());
  }

  get isSaved() {
    return JSON.stringify(this.#fields) === this.#sent;
  }

  /** @param {string} name */
  field(name) {
    return /** @type {HTMLInputElement} */ (this.#form.elements.namedItem(name));
  }

  noteEdit() {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.save(), PAUSE_MS);
    if (!find("#trouble").textContent) find("#saving-text").textContent = gettext("Saving…");
    this.#keep();
  }

  /** Resolves to whether the hall has all that is typed. */
  save() {
    clearTimeout(this.#timer);
    this.#underWay ??= this.#attempt(() => this.#sendAll()).finally(() => {
      this.#underWay = undefined;
    });
    return this.#underWay;
  }

  /** Gives pupils the content that has passed its check. @param {string} checked its digest */
  release(checked) {
    return this.#attempt(async () => {
      const released = await sendOrder("release", { fields: { checked } });
      if (this.saved.digest === checked) this.saved = released;
      this.onChange();
      return true;
    });
  }

  get #fields() {
    return /** @type {Record<string, string>} */ (Object.fromEntries(new FormData(this.#form)));
  }

  async #sendAll() {
    let errors = {};
    for (let tried = ""; !this.isSaved && tried !== JSON.stringify(this.#fields); ) {
      const fields = this.#fields;
      tried = JSON.stringify(fields);
      const answer = await sendOrder("save", { fields: { ...fields, seen: this.#seen } });
      errors = answer.errors ?? {};
      if (!answer.errors) [this.saved, this.#seen, this.#sent] = [answer, answer.digest, tried];
      this.#keep();
    }
    if (this.isSaved) this.#seen = this.saved.digest;
    this.#keep();
    this.#showErrors(this.isSaved ? {} : errors);
    return this.isSaved;
  }

  async #saveAsNew() {
    const { asNew = "", token = "" } = this.#form.dataset;
    const { errors, url } = await sendOrder(asNew, { fields: { ...this.#fields, token } });
    if (errors) this.#showErrors(errors);
    else this.#leaveFor(url);
    return !errors;
  }

  async #drop() {
    const question = gettext("Drop what you typed in this tab?");
    if (await confirmAction({ question, action: gettext("Drop it") })) {
      this.#leaveFor(this.#isGone ? "../" : "./");
    }
  }

  /** @param {string} url */
  #leaveFor(url) {
    this.#sent = JSON.stringify(this.#fields);
    sessionStorage.removeItem(UNSAVED);
    location.replace(url);
  }

  /** False if the hall refuses, and the page then says why. @param {() => Promise<boolean>} send */
  async #attempt(send) {
    try {
      return await send();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      // The login page would clear this tab's storage.
      const advice = gettext("You are logged out. Log in on another tab, then reload this one.");
      this.#tell(error.status === 401 ? advice : error.message);
      this.#isGone = error.code === "notFound";
      find("#clash").hidden &&= !CLASHES.includes(error.code);
      find("#save-again").hidden = !find("#clash").hidden;
      return false;
    }
  }

  #keep() {
    if (this.isSaved) sessionStorage.removeItem(UNSAVED);
    else
      sessionStorage.setItem(UNSAVED, JSON.stringify({ seen: this.#seen, fields: this.#fields }));
    this.onChange();
  }

  /** @param {Errors} errors */
  #showErrors(errors) {
    for (const name of Object.keys(this.#fields)) {
      const text = errors[name]?.join(" ") ?? "";
      const place = document.getElementById(`id_${name}_error`);
      if (place && place.textContent !== text) place.textContent = text;
      this.field(name).ariaInvalid = text ? "true" : null;
    }
    const [first] = Object.entries(errors);
    this.#tell(first ? `${labelOf(this.field(first[0]))}: ${first[1].join(" ")}` : "");
    find("#save-again").hidden = true;
    find("#clash").hidden ||= !first;
  }

  /** @param {string} trouble */
  #tell(trouble) {
    find("#saving-text").textContent = this.isSaved ? gettext("Saved.") : gettext("Not saved.");
    find("#trouble").textContent = trouble;
  }
}

/** @param {HTMLElement} field */
function labelOf(field) {
  return field.closest(".field")?.firstElementChild?.textContent ?? "";
}
