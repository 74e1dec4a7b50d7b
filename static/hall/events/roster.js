// The organiser's list of entrants. It goes by name, so that no score moves one under a finger.
import { find, make } from "../dom.js";
import { reportField } from "../forms.js";
import { gettext, interpolate, language, ngettext, pgettext } from "../i18n.js";
import { Refusal } from "../orders.js";
import { actionButton, button, nameOf, patch, send } from "./drawing.js";
import { setup } from "./state.js";

/** @import { EventState, Listed } from "./state.js" */

/** Fewer are people whose pages are still loading. */
const MANY_ABSENT = 5;
const STATUS_NAMES = {
  playing: "",
  withdrawn: pgettext("entrant", "withdrawn"),
  removed: pgettext("entrant", "removed"),
};

/** What holds an entrant up, in a word. @param {{ status: string, isBusy?: boolean }} entrant */
export function badgeOf({ status, isBusy }) {
  const text =
    STATUS_NAMES[/** @type {Listed["status"]} */ (status)] ||
    (isBusy && gettext("in another game"));
  return text ? [" ", make("small", {}, text)] : [];
}

export class Roster {
  /** Draws a kind's own part of the dialog. @type {(id: number) => void} */
  drawMore = () => {};
  /** Whether removing someone after the end ranks the others afresh. */
  canStrikeOut = true;
  #dialog = find("#entrant-dialog", HTMLDialogElement);
  #name = find("#rename input", HTMLInputElement);
  #collator = new Intl.Collator(language, { numeric: true });
  /** @type {EventState} */
  #state = setup.state;
  /** The entrant that the dialog is about. */
  #shown = 0;

  constructor() {
    find("#rename").addEventListener("submit", (event) => {
      event.preventDefault();
      void this.#rename();
    });
  }

  /** @param {EventState} state */
  show(state) {
    this.#state = state;
    const byName = (state.roster ?? []).toSorted((a, b) => this.#collator.compare(a.name, b.name));
    const items = byName.map((entrant) => make("li", {}, this.nameButton(entrant.id)));
    patch(find("#roster"), items);
    const absent = byName.filter(({ hasCome, status }) => !hasCome && status === "playing").length;
    find("#absent").hidden = state.over || absent < MANY_ABSENT;
    find("#absent span").textContent = ngettext(
      "%(count)s player has never opened a page, as when a script joins.",
      "%(count)s players have never opened a page, as when a script joins.",
      absent,
    );
    find("#players").hidden = items.length === 0;
    if (this.#dialog.open) this.#drawDialog();
  }

  /** A name that opens its entrant's dialog. @param {number} id */
  nameButton(id) {
    const entrant = this.#find(id);
    const open = () => {
      this.#shown = id;
      this.#name.value = this.#find(id)?.name ?? "";
      this.#name.dispatchEvent(new Event("input"));
      this.#dialog.showModal();
      this.#drawDialog();
    };
    const element = button("", { id }, open, { className: "small name", ariaHasPopup: "dialog" });
    if (entrant) element.append(nameOf(entrant.name), ...badgeOf(entrant));
    return element;
  }

  /** @param {number} id */
  #find(id) {
    return this.#state.roster?.find((entrant) => entrant.id === id);
  }

  #drawDialog() {
    const entrant = this.#find(this.#shown);
    if (!entrant) return this.#dialog.close();
    find("#entrant-title").replaceChildren(nameOf(entrant.name), ...badgeOf(entrant));
    find("#rename").hidden = entrant.isGone || Boolean(setup.isPart);
    patch(find("#entrant-actions"), this.#statusButtons(entrant));
    this.drawMore(entrant.id);
  }

  async #rename() {
    try {
      await send({ action: "rename", entrant: this.#shown, name: this.#name.value });
      this.#dialog.close();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      reportField(this.#name, error.message);
    }
  }

  /** @param {Listed} entrant */
  #statusButtons({ id: entrant, name, status, isGone }) {
    const { over } = this.#state;
    const back = actionButton(gettext("Let back in"), { action: "return", entrant });
    if (status === "removed") return setup.isPart ? [] : [back];
    const withdraw = actionButton(gettext("Withdraw"), { action: "withdraw", entrant });
    const pause = over || isGone ? [] : [status === "playing" ? withdraw : back];
    if (setup.isPart || (over && !this.canStrikeOut)) return pause;
    const [label, question, detail] = over
      ? [
          gettext("Strike out"),
          gettext("Strike %(name)s out of the results?"),
          gettext("The others are ranked afresh. You can undo this."),
        ]
      : [
          gettext("Remove"),
          gettext("Remove %(name)s?"),
          gettext("They stop playing at once, and only you can let them back in."),
        ];
    const asking = { question: interpolate(question, { name: nameOf(name) }), detail };
    const look = { className: "danger", ...asking };
    return [...pause, actionButton(label, { action: "remove", entrant }, look)];
  }
}
