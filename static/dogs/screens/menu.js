import { find } from "../../hall/dom.js";
import { gettext, ngettext } from "../../hall/i18n.js";
import { nameField } from "../../hall/identity.js";
import { HallOfFame } from "./fame.js";
import { enterPhase } from "./phases.js";
import { PlacePicker } from "./places.js";

/** @import { Town } from "../game/town.js" */
/** @import { Outcome, Seat } from "../protocol.js" */
/** @import { View } from "../scene/view.js" */

/** Where a run is chosen, with ways back to a running dog and to the last result. */
export class Menu {
  #dash = find("#dash", HTMLInputElement);
  #fame = new HallOfFame("menu-fame");
  #view;
  #towns;

  /** @param {View} view @param {Town[]} towns */
  constructor(view, towns) {
    this.#view = view;
    this.#towns = towns;
    this.picker = new PlacePicker(towns, () => this.#preview());
    find("#mode").addEventListener("change", () => this.#preview());
  }

  get dash() {
    return this.#dash.checked;
  }

  set dash(isDash) {
    find(isDash ? "#dash" : "#free", HTMLInputElement).checked = true;
  }

  /** @param {Seat | undefined} seat @param {Outcome | null} last @param {string} complaint */
  show(seat, last, complaint) {
    find("#complaint").textContent = complaint;
    find("#running").hidden = !seat;
    if (seat) find("#running span").textContent = this.#describe(seat);
    find("#last").hidden = !last;
    if (last) {
      const text = ngettext("Last run: %(count)s point", "Last run: %(count)s points", last.score);
      find("#last").textContent = text;
    }
    enterPhase("menu");
    nameField()?.focus();
    this.#preview();
  }

  #preview() {
    if (document.body.dataset.phase !== "menu") return;
    this.#view.preview(this.picker.town);
    void this.#fame.show(this.picker.town, this.dash);
  }

  /** @param {Seat} seat */
  #describe({ mapId, room }) {
    const town = this.#towns.find(({ id }) => id === mapId)?.name ?? mapId;
    return room
      ? gettext("Your dog is still running in room %(room)s.", { room })
      : gettext("Your dog is still running in %(town)s.", { town });
  }
}
