// A study as this tab knows it: its outline, the chapters that it has loaded, and their saving.
// chess_app/studies/edits.py has the hall's half.
import { newId } from "../../hall/ids.js";
import { fetchAnswer, sendOrder } from "../../hall/orders.js";
import { Outbox } from "../../hall/outbox.js";
import { forgetUnsent, stillUnsent } from "../../hall/storage.js";

/**
 * @import { MoveTree, TreeJson } from "../analysis/tree.js"
 * @typedef {{ id: number, title: string, orientation: "w" | "b", revision: number }} Heading
 * @typedef {{ title: string, chapters: Heading[] }} Outline
 * @typedef {{ outline: Outline, chapter: number, revision: number | null }} Saved
 * @typedef {object} Chapter
 * @property {Heading} heading Its `revision` is the last that this tab has seen or made.
 * @property {MoveTree | TreeJson} tree
 * @property {Record<string, string>} tags
 * @property {{ editor: string, chapter: string, revision: string }} loaded What its edits build on.
 */

const LONGEST_WAIT_MS = 5000;

export class Study {
  /** Called when the outline, the clash or the state of saving has changed. */
  onChange = () => {};
  /** @type {Outline} */
  outline = { title: "", chapters: [] };
  /** The ids of two versions of one chapter, until the owner has chosen. @type {{ mine: number, other: number } | undefined} */
  clash;
  /** Whether the hall has taken an edit without its owner's login. */
  isLoggedOut = false;
  /** @type {Outbox<Saved>} */
  outbox;
  #url;
  #token;
  /** @type {Set<Chapter>} */
  #chapters = new Set();
  #edits = 0;
  #outlines = 0;
  /** @type {(() => void)[]} */
  #waiting = [];

  /** @param {{ url: string, token: string }} data */
  constructor({ url, token }) {
    this.#url = url;
    this.#token = token;
    this.outbox = new Outbox({ url: "/chess/studies/save", token, longestWaitMs: LONGEST_WAIT_MS });
    this.outbox.onAnswer = (fields, answer) => this.#hearSaved(fields.editor, answer);
    this.outbox.onChange = () => {
      if (this.#isSettled) for (const resume of this.#waiting.splice(0)) resume();
      this.onChange();
    };
  }

  /** Gets the outline, and takes over the edits of earlier pages that the hall still lacks. */
  async open() {
    const unsent = (await stillUnsent()).filter(({ form }) => form.fields.token === this.#token);
    await this.refresh();
    for (const { id, form } of unsent) {
      const { heading, tags, tree } = form.fields;
      const chapter = this.#remember(JSON.parse(heading), JSON.parse(tree), JSON.parse(tags));
      forgetUnsent(id, form);
      this.save(chapter, chapter.tree);
    }
    await this.flush();
  }

  /** @param {number} id */
  heading(id) {
    return this.outline.chapters.find((each) => each.id === id);
  }

  /** Whether the hall has another version of it, or none, and nothing of this tab's is unsent. @param {Chapter} chapter */
  isStale({ heading, loaded }) {
    const stored = this.heading(heading.id)?.revision ?? Infinity;
    return stored > heading.revision && !this.outbox.has(loaded.editor);
  }

  async refresh() {
    const before = this.#outlines;
    const { outline } = await fetchAnswer(`${this.#url}outline.json`);
    if (before === this.#outlines) this.#take(outline);
  }

  /** From this tab's memory, unless another tab has changed it. @param {Heading} heading @returns {Promise<Chapter>} */
  async load(heading) {
    const fresh = () => [this.#loaded(heading.id)].find((each) => each && !this.isStale(each));
    const stored = fresh() ? undefined : await fetchAnswer(`${this.#url}${heading.id}.json`);
    const kept = fresh();
    if (kept) return kept;
    const { revision, tree, tags } = stored;
    return this.#remember({ ...heading, revision }, tree, tags);
  }

  /** @param {Chapter} chapter @param {Chapter["tree"]} tree */
  save(chapter, tree) {
    chapter.tree = tree;
    const { title, orientation } = chapter.heading;
    const edit = { number: String(++this.#edits), tree: JSON.stringify(tree), title, orientation };
    const toReopen = {
      heading: JSON.stringify(chapter.heading),
      tags: JSON.stringify(chapter.tags),
    };
    this.outbox.put(chapter.loaded.editor, { ...chapter.loaded, ...edit, ...toReopen });
  }

  /** Gives up the edits that the hall lacks. Their chapters are loaded anew. */
  discard() {
    for (const { heading, loaded } of this.#chapters) {
      if (!this.outbox.has(loaded.editor)) continue;
      heading.revision = -1;
      this.outbox.drop(loaded.editor);
    }
  }

  /** Settles when the hall has every edit, or has refused one. */
  async flush() {
    this.outbox.send();
    if (!this.#isSettled) await new Promise((resume) => this.#waiting.push(() => resume(null)));
  }

  /**
   * @param {string} path from the study's address
   * @param {Parameters<typeof sendOrder>[1]} order
   * @param {Parameters<typeof sendOrder>[2]} [patience]
   * @returns {Promise<{ chapter: number, leftOut?: string[] }>} what an order for new chapters gives
   */
  async order(path, order, patience) {
    const answer = await sendOrder(
      new URL(path, location.origin + this.#url).pathname,
      order,
      patience,
    );
    this.#take(answer.outline);
    return answer;
  }

  /** The hall keeps a chapter that has changed since this tab last showed it. @param {number} id */
  async remove(id) {
    const listed = this.heading(id);
    await this.flush();
    const revision = Math.max(listed?.revision ?? 0, this.#loaded(id)?.heading.revision ?? 0);
    try {
      await this.order(`${id}/delete`, { fields: { revision: String(revision) } });
    } catch (error) {
      await this.refresh();
      throw error;
    }
    const chapter = this.#loaded(id);
    if (chapter) this.outbox.drop(chapter.loaded.editor);
    // A refused edit may have room now.
    this.outbox.send();
  }

  /** @param {Heading} heading @param {TreeJson} tree @param {Chapter["tags"]} tags @returns {Chapter} */
  #remember(heading, tree, tags) {
    const revision = String(Math.max(0, heading.revision));
    const loaded = { editor: newId(), chapter: String(heading.id), revision };
    const chapter = { heading, tree, tags, loaded };
    const known = this.#loaded(heading.id);
    if (known && !this.outbox.has(known.loaded.editor)) this.#chapters.delete(known);
    this.#chapters.add(chapter);
    return chapter;
  }

  get #isSettled() {
    return this.outbox.isEmpty || Boolean(this.outbox.problem);
  }

  /** @param {number} id */
  #loaded(id) {
    return [...this.#chapters].find((each) => each.heading.id === id);
  }

  /** @param {Outline} outline */
  #take(outline) {
    this.#outlines += 1;
    this.outline = outline;
    for (const { heading } of this.#chapters) {
      Object.assign(heading, this.heading(heading.id), { revision: heading.revision });
    }
    if (this.clash && !Object.values(this.clash).every((id) => this.heading(id))) {
      this.clash = undefined;
    }
    this.onChange();
  }

  /** @param {string} editor @param {Saved | ""} answer */
  #hearSaved(editor, answer) {
    this.isLoggedOut = !answer;
    const heading = [...this.#chapters].find((each) => each.loaded.editor === editor)?.heading;
    if (!answer || !heading) return;
    const other = heading.id;
    heading.id = answer.chapter;
    heading.revision = answer.revision ?? -1;
    if (other !== answer.chapter) this.clash = { mine: answer.chapter, other };
    if (other !== answer.chapter || answer.revision === null) this.#take(answer.outline);
  }
}
