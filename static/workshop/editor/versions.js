// The dialog of versions, with download and upload.
import { confirmAction } from "../../hall/confirm.js";
import { find, make } from "../../hall/dom.js";
import { gettext } from "../../hall/i18n.js";
import { showMessage } from "../../hall/messages.js";
import { sendOrder } from "../../hall/orders.js";
import { wireDialog } from "./dialogs.js";
import { order, work } from "./orders.js";

/** @import { NamedSource, StoredWork } from "../data.js" */
/** @import { CodeEditor } from "./code.js" */
/** @import { Draft } from "./draft.js" */

export class Versions {
  onChange = () => {};
  #saved;
  #editor;
  #draft;
  #ui = wireDialog("versions");

  /** @param {CodeEditor} editor @param {Draft} draft @param {StoredWork["versions"]} saved */
  constructor(editor, draft, saved) {
    this.#editor = editor;
    this.#draft = draft;
    this.#saved = saved;
    draft.onVersions = (versions) => this.#update({ versions });
    find("#open-versions").addEventListener("click", () => draft.refresh());
    const { attempt } = this.#ui;
    find("#save-version").onsubmit = attempt(() => this.#save());
    find("#upload").onchange = attempt(() => this.#upload());
    find("#download").onclick = () => this.#download();
    this.#list();
  }

  /** The newest first. @returns {(NamedSource & { id?: number })[]} */
  get all() {
    const starter = { name: gettext("Starter code"), source: work.starter };
    const lessons = work.fromLessons.map(({ name, source }) => ({
      name: gettext("Lesson: %(title)s", { title: name }),
      source,
    }));
    return [...this.#saved, starter, ...lessons];
  }

  async #save() {
    const field = find("#save-version input", HTMLInputElement);
    const name = field.value;
    this.#update(await order("versions", { name, source: this.#editor.source }));
    field.value = "";
    this.#ui.dialog.close();
    showMessage(gettext("Saved as “%(name)s”.", { name }));
  }

  /** @param {string} source */
  #open(source) {
    this.#draft.replace(source);
    this.#ui.dialog.close();
  }

  /** @param {string} name @param {number} id */
  async #delete(name, id) {
    const question = gettext("Delete the version “%(name)s”?", { name });
    if (!(await confirmAction({ question, action: gettext("Delete") }))) return;
    this.#update(await order("versions/delete", { id: String(id) }));
    // A text may have been waiting for room.
    void this.#draft.save();
  }

  async #upload() {
    const field = find("#upload", HTMLInputElement);
    const file = field.files?.[0];
    if (!file) return;
    const text = new Blob([await file.slice(0, work.maxFileBytes + 1).arrayBuffer()]);
    field.value = "";
    const { source } = await sendOrder(`${work.url}file`, { text });
    this.#open(source);
  }

  #download() {
    const href = URL.createObjectURL(new Blob([this.#editor.source], { type: "text/x-python" }));
    make("a", { href, download: work.fileName }).click();
  }

  /** @param {Pick<StoredWork, "versions">} answer */
  #update({ versions }) {
    if (JSON.stringify(versions) === JSON.stringify(this.#saved)) return;
    this.#saved = versions;
    this.#list();
    this.onChange();
  }

  #list() {
    /** @param {string} label @param {() => Promise<void>} action */
    const button = (label, action) =>
      make("button", { className: "small", onclick: this.#ui.attempt(action) }, label);
    const rows = this.all.map(({ id, name, source }) =>
      make(
        "li",
        {},
        namedCode(name, source),
        id ? button(gettext("Delete"), () => this.#delete(name, id)) : "",
        button(gettext("Open"), async () => this.#open(source)),
      ),
    );
    find("#version-list").replaceChildren(...rows);
  }
}

/** A name that unfolds to its code, since kept versions differ in little else. @param {string} name @param {string} source */
function namedCode(name, source) {
  const code = make("pre", { dir: "ltr", tabIndex: 0 });
  const ontoggle = () => code.replaceChildren(source);
  return make("details", { ontoggle }, make("summary", {}, make("bdi", {}, name)), code);
}
