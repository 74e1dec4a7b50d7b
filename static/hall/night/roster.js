// The host's list of players. It goes by name, so that no score moves a row under the host's finger.
import { find, make } from "../dom.js";
import { gettext, interpolate, ngettext } from "../i18n.js";
import { showMessage } from "../messages.js";
import { Refusal } from "../orders.js";
import { guardTaps } from "../taps.js";

/** @import { Bulletin } from "./bulletin.js" */
/** @import { Host, Listed } from "./host.js" */

/** No bulletin tells when someone who is removed is renamed, banned or deleted. */
const RECHECK_REMOVED_MS = 5000;

export class Roster {
  #host;
  #list = find("#roster");
  #flood = find("#flood");
  #collator = new Intl.Collator(document.documentElement.lang, { numeric: true });
  /** Who was present when the roster was last asked for. @type {string | undefined} */
  #present;
  #drawn = "";
  #fetches = 0;
  #recheck = 0;

  /** @param {Host} host */
  constructor(host) {
    this.#host = host;
    host.wire(
      find("#flood button"),
      { action: "clear" },
      {
        question: gettext("Clear out all who joined by script?"),
        detail: gettext("From then on, new guests can join this night only in a browser."),
      },
    );
  }

  /** @param {Bulletin} bulletin */
  show({ standings }) {
    const present = JSON.stringify(standings.map(({ id, name }) => [id, name]).sort());
    if (present === this.#present) return;
    this.#present = present;
    void this.#refresh();
  }

  async #refresh() {
    clearTimeout(this.#recheck);
    const fetch = ++this.#fetches;
    try {
      const { entrants, scripted } = await this.#host.fetchRoster();
      if (fetch !== this.#fetches) return;
      this.#draw(entrants, scripted);
      if (scripted > 0 || entrants.some(({ removed }) => removed)) {
        this.#recheck = setTimeout(() => this.#refresh(), RECHECK_REMOVED_MS);
      }
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      showMessage(error.message);
    }
  }

  /** @param {Listed[]} entrants @param {number} scripted */
  #draw(entrants, scripted) {
    const state = JSON.stringify([entrants, scripted]);
    if (state === this.#drawn) return;
    this.#drawn = state;
    entrants.sort((a, b) => this.#collator.compare(a.name, b.name));
    const hadFocus = this.#list.contains(document.activeElement);
    this.#list.replaceChildren(...entrants.map((entrant) => this.#item(entrant)));
    if (hadFocus) this.#list.focus({ preventScroll: true });
    find("#players").hidden = entrants.length === 0;
    this.#flood.hidden = scripted === 0;
    find("#flood span").textContent = ngettext(
      "%(count)s joined by script, not in a browser.",
      "%(count)s joined by script, not in a browser.",
      scripted,
    );
    guardTaps(this.#list);
  }

  /** @param {Listed} entrant */
  #item({ id, name, removed }) {
    const button = removed ? this.#readmitButton(id, name) : this.#removeButton(id, name);
    return make("li", { className: removed ? "removed" : "" }, make("bdi", {}, name), button);
  }

  /** @param {number} entrant @param {string} name */
  #removeButton(entrant, name) {
    const button = this.#host.button(
      gettext("Remove"),
      { action: "remove", entrant },
      {
        question: interpolate(gettext("Remove %(name)s from the night?"), {
          name: make("bdi", {}, name),
        }),
        detail: gettext("You can let them back in."),
      },
    );
    const ariaLabel = gettext("Remove %(name)s", { name });
    return Object.assign(button, { className: "small danger", ariaLabel });
  }

  /** @param {number} entrant @param {string} name */
  #readmitButton(entrant, name) {
    const button = this.#host.button(gettext("Let back in"), { action: "readmit", entrant });
    const ariaLabel = gettext("Let back in: %(name)s", { name });
    return Object.assign(button, { className: "small", ariaLabel });
  }
}
