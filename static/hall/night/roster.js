// The host's list of players. It goes by name, so that no score moves a row under the host's finger.
import { confirmAction } from "../confirm.js";
import { find, make } from "../dom.js";
import { gettext, interpolate, ngettext } from "../i18n.js";
import { showMessage } from "../messages.js";
import { Refusal } from "../orders.js";
import { guardTaps, onPress } from "../taps.js";

/** @import { Bulletin } from "./bulletin.js" */
/** @import { Host, Listed } from "./host.js" */

/** No bulletin tells of a change to someone who is removed, or that a new guest never showed up. */
const RECHECK_MS = 5000;
const MAX_NAME_LENGTH = 20;

export class Roster {
  #host;
  #list = find("#roster");
  #flood = find("#flood");
  #collator = new Intl.Collator(document.documentElement.lang, { numeric: true });
  /** Who was present when the roster was last asked for. @type {string | undefined} */
  #present;
  #isOver = false;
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
  show({ standings, over }) {
    const present = JSON.stringify(standings.map(({ id, name }) => [id, name]).sort());
    if (present === this.#present && over === this.#isOver) return;
    this.#present = present;
    this.#isOver = over;
    void this.#refresh();
  }

  async #refresh() {
    clearTimeout(this.#recheck);
    const fetch = ++this.#fetches;
    try {
      const { entrants, scripted, unconfirmed } = await this.#host.fetchRoster();
      if (fetch !== this.#fetches) return;
      this.#draw(entrants, scripted);
      if (unconfirmed > 0 || entrants.some(({ removed }) => removed)) {
        this.#recheck = setTimeout(() => this.#refresh(), RECHECK_MS);
      }
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      showMessage(error.message);
    }
  }

  /** @param {Listed[]} entrants @param {number} scripted */
  #draw(entrants, scripted) {
    const state = JSON.stringify([entrants, scripted, this.#isOver]);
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
  #item({ id, name, removed, deleted, banned }) {
    const putOut = this.#isOver ? this.#strikeOutButton(id, name) : this.#removeButton(id, name);
    return make(
      "li",
      { className: removed ? "removed" : "" },
      make("bdi", {}, name),
      deleted || banned ? "" : this.#renameButton(id, name),
      removed ? this.#readmitButton(id, name) : putOut,
    );
  }

  /** @param {number} entrant @param {string} name */
  #renameButton(entrant, name) {
    const ariaLabel = gettext("Rename %(name)s", { name });
    const button = make("button", { className: "small", ariaLabel }, gettext("Rename"));
    onPress(button, async () => {
      const field = make("input", { value: name, required: true, maxLength: MAX_NAME_LENGTH });
      field.ariaLabel = gettext("New name");
      const isAgreed = await confirmAction({
        question: withName(gettext("Rename %(name)s"), name),
        detail: gettext("The new name holds in this night only."),
        action: gettext("Rename"),
        field,
      });
      if (isAgreed) await this.#host.rename(entrant, field.value);
    });
    return button;
  }

  /** @param {number} entrant @param {string} name */
  #strikeOutButton(entrant, name) {
    const button = this.#host.button(
      gettext("Strike out"),
      { action: "remove", entrant },
      {
        question: withName(gettext("Strike %(name)s out of the results?"), name),
        detail: gettext("The others are ranked afresh. You can undo this."),
      },
    );
    const ariaLabel = gettext("Strike out %(name)s", { name });
    return Object.assign(button, { className: "small danger", ariaLabel });
  }

  /** @param {number} entrant @param {string} name */
  #removeButton(entrant, name) {
    const button = this.#host.button(
      gettext("Remove"),
      { action: "remove", entrant },
      {
        question: withName(gettext("Remove %(name)s from the night?"), name),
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

/** @param {string} sentence @param {string} name */
function withName(sentence, name) {
  return interpolate(sentence, { name: make("bdi", {}, name) });
}
