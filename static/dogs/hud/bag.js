import { find, make } from "../../hall/dom.js";
import { gettext } from "../../hall/i18n.js";

/** @import { Town } from "../game/town.js" */
/** @import { Carried } from "../protocol.js" */

const MAX_SLOTS = 8;

/** What the player's dog carries, slot by slot. */
export class Bag {
  #list = find("#bag");
  #shown = "";
  #town;
  #portraits;

  /** @param {Town} town @param {string[]} portraits */
  constructor(town, portraits) {
    this.#town = town;
    this.#portraits = portraits;
  }

  /** @param {Carried[]} things @param {number} capacity */
  show(things, capacity) {
    const types = things.slice(-MAX_SLOTS).map(({ type }) => type);
    const summary = gettext("Bag: %(held)s of %(capacity)s", { held: things.length, capacity });
    if (summary + types === this.#shown) return;
    this.#shown = summary + types;
    this.#list.ariaLabel = summary;
    this.#list.classList.toggle("full", things.length >= capacity);
    const slots = Array.from({ length: Math.min(capacity, MAX_SLOTS) }, (_, slot) => {
      const [src, lootType] = [this.#portraits[types[slot]], this.#town.lootTypes[types[slot]]];
      return make("li", {}, ...(lootType ? [make("img", { src, alt: lootType.label })] : []));
    });
    this.#list.replaceChildren(...slots);
  }
}
