// Saves the editor's text as it changes, says where it is, and asks when it meets another text.
// The text that loses becomes a version: gamehall/workshop/drafts.py has the hall's half.
import { find } from "../../hall/dom.js";
import { gettext } from "../../hall/i18n.js";
import { newId } from "../../hall/ids.js";
import { showMessage } from "../../hall/messages.js";
import { Outbox } from "../../hall/outbox.js";
import { leftOversSent } from "../../hall/storage.js";
import { order, work } from "./orders.js";

/** @import { StoredDraft, StoredWork } from "../data.js" */
/** @import { CodeEditor } from "./code.js" */

/** Where a teacher can follow the typing, a text waits no longer than this for a pause. */
const LONGEST_WAIT_MS = document.querySelector("[data-followed]") ? 1500 : Infinity;

/** The page was made before the hall had the last keystrokes of the page that it replaced. */
export async function loadStoredWork() {
  await leftOversSent;
  return (await fetchStoredWork()) ?? work;
}

export class Draft {
  /** Called with the hall's list of versions. @type {(versions: StoredWork["versions"]) => void} */
  onVersions = () => {};
  #editor;
  /** @type {Outbox<StoredDraft>} */
  #outbox = new Outbox({ url: work.draftUrl, token: work.token, longestWaitMs: LONGEST_WAIT_MS });
  #otherTabs = new BroadcastChannel(`workshop.${work.token}`);
  #tab = newId();
  #edits = 0;
  /** Of the draft that this tab's text was written from. */
  #revision;
  /** The draft, if another tab has saved over that revision. @type {StoredDraft | undefined} */
  #newer;
  /** Texts that earlier tabs could not make the draft, the newest first. */
  #waiting;
  #isLoggedOut = false;

  /** @param {CodeEditor} editor holds the draft's text @param {StoredWork} stored */
  constructor(editor, { draft, waiting }) {
    this.#editor = editor;
    this.#revision = draft.revision;
    this.#outbox.onChange = () => this.#show();
    this.#outbox.onAnswer = (fields, answer) => this.#hearAnswer(fields, answer);
    this.#otherTabs.onmessage = ({ data }) => this.#hearOf(data);
    addEventListener("focus", () => this.refresh());
    document.addEventListener("visibilitychange", () => document.hidden || this.refresh());
    find("#keep-this").addEventListener("click", () => this.#choose(false));
    find("#take-other").addEventListener("click", () => this.#choose(true));
    editor.onChange = () => this.#queueEdit();

    const sequel = waiting.find((text) => text.follows === draft.revision);
    this.#waiting = waiting.filter((text) => text !== sequel);
    if (sequel) this.replace(sequel.source);
    this.#takeOldCopy();
    this.#show();
  }

  /** Without the usual pause. */
  save() {
    return this.#outbox.send();
  }

  /** Puts another text into the editor, and keeps the present one as a version. @param {string} source */
  replace(source) {
    const present = this.#editor.source;
    if (present !== source && present !== work.starter) this.#putAside(present);
    this.#editor.replace(source);
    void this.save();
  }

  /** Learns what other tabs and computers have saved. */
  async refresh() {
    const stored = await fetchStoredWork();
    if (!stored) return;
    this.#hearOf(stored.draft);
    this.onVersions(stored.versions);
  }

  #queueEdit() {
    const [number, revision] = [String(++this.#edits), String(this.#revision)];
    this.#outbox.put(this.#tab, { source: this.#editor.source, tab: this.#tab, number, revision });
  }

  /** @param {string} source */
  #putAside(source) {
    this.#outbox.put(newId(), { source });
  }

  /** Release 1.1.0 kept one unsaved text for all tabs, under this key. */
  #takeOldCopy() {
    const key = `workshop.${work.fileName}`;
    const copy = JSON.parse(localStorage.getItem(key) ?? "null");
    if (copy) this.replace(copy.source);
    localStorage.removeItem(key);
  }

  /** @param {Record<string, string>} fields what was sent @param {StoredDraft | ""} draft */
  #hearAnswer(fields, draft) {
    if (!fields.tab) {
      showMessage(gettext("The code that was replaced is kept under Versions."));
      void this.refresh();
      return;
    }
    this.#isLoggedOut = !draft;
    if (!draft) return;
    if (draft.tab === this.#tab) this.#otherTabs.postMessage(draft);
    this.#hearOf(draft, draft.tab !== this.#tab && fields.number === String(this.#edits));
  }

  /** @param {StoredDraft} draft @param {boolean} [hasWon] over this tab's latest edit */
  #hearOf(draft, hasWon = false) {
    const known = this.#newer?.revision ?? (hasWon ? -1 : this.#revision);
    const isOwn = draft.tab === this.#tab || draft.source === this.#editor.source;
    if (draft.revision < known || (draft.revision === known && !isOwn)) return;
    if (isOwn) this.#revision = draft.revision;
    this.#newer = isOwn ? undefined : draft;
    this.#show();
  }

  /** @param {boolean} takesOther */
  #choose(takesOther) {
    const other = this.#newer ?? this.#waiting[0];
    if (!other) return;
    if (!takesOther) this.#putAside(other.source);
    if (this.#newer) [this.#revision, this.#newer] = [this.#newer.revision, undefined];
    else this.#waiting.shift();
    // The same text again counts as an edit, which makes it the draft.
    this.replace(takesOther ? other.source : this.#editor.source);
  }

  #show() {
    const other = this.#newer ?? this.#waiting[0];
    find("#conflict").hidden = !other;
    find("#conflict pre").textContent = other?.source ?? "";
    const warning = this.#warning();
    const saved = this.#revision ? gettext("Saved") : "";
    find("#saved").textContent = warning || (this.#outbox.isEmpty ? saved : gettext("Saving…"));
    find("#saved").className = warning ? "bad" : "muted";
  }

  #warning() {
    if (this.#outbox.warning) return this.#outbox.warning;
    if (!this.#outbox.isEmpty) return "";
    if (this.#isLoggedOut) return gettext("Saved under Versions. Reload the page to go on.");
    return this.#newer ? gettext("Changed in another tab") : "";
  }
}

/** @returns {Promise<StoredWork | undefined>} nothing if the hall refuses, as after a logout */
function fetchStoredWork() {
  return order("stored").catch(() => undefined);
}
