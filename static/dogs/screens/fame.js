import { clockText, find, make } from "../../hall/dom.js";
import { gettext } from "../../hall/i18n.js";
import { explain, fetchFame } from "../api.js";
import { nameOf } from "../hud/names.js";

/** @import { Town } from "../game/town.js" */
/** @import { FameRow } from "../protocol.js" */

/** The best runs of one town and mode, of people or of bots. */
export class HallOfFame {
  #body;
  #subject;
  #bots;
  #request = new AbortController();
  /** @type {{ map: string, dash: boolean, run: string, room: string } | undefined} */
  #which;

  /** @param {string} id as given to dogs/fame.html */
  constructor(id) {
    this.#body = find(`#${id}`);
    this.#subject = find(`#${id}-subject`);
    this.#bots = find(`#${id}-bots`, HTMLInputElement);
    this.#bots.addEventListener("change", () => this.#refresh());
    document.addEventListener("visibilitychange", () => document.hidden || this.#refresh());
  }

  /**
   * @param {Town} town @param {boolean} dash
   * @param {{ id: string, room: string }} [run] a run of the player's
   * @returns {Promise<number | undefined>} their best score in any other run like it
   */
  show({ id, name }, dash, run = { id: "", room: "" }) {
    this.#which = { map: id, dash, run: run.id, room: run.room };
    this.#subject.textContent = dash
      ? gettext("Dashes in %(town)s", { town: name })
      : gettext("Free runs in %(town)s", { town: name });
    return this.#refresh();
  }

  async #refresh() {
    if (!this.#which) return undefined;
    this.#request.abort();
    this.#request = new AbortController();
    const { signal } = this.#request;
    try {
      const { rows, best } = await fetchFame({ ...this.#which, bots: this.#bots.checked }, signal);
      if (rows.length) this.#body.replaceChildren(...rows.map(rowElement));
      else this.#say(gettext("Nobody is in this hall of fame yet."));
      return best;
    } catch (error) {
      if (!signal.aborted) this.#say(explain(/** @type {Error} */ (error)));
      return undefined;
    }
  }

  /** @param {string} text */
  #say(text) {
    const cell = make("td", { colSpan: 4, className: "muted" }, text);
    this.#body.replaceChildren(make("tr", {}, cell));
  }
}

/** @param {FameRow} row */
function rowElement(row) {
  const name = make("bdi", {}, nameOf(row));
  return make(
    "tr",
    { className: row.mine ? "mine" : "" },
    make("td", {}, row.rank),
    make("th", { scope: "row" }, row.link ? make("a", { href: row.link }, name) : name),
    make("td", { className: "number" }, row.score),
    make("td", { className: "number muted" }, clockText(row.playTime * 1000)),
  );
}
