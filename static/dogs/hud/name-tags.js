import { find, make } from "../../hall/dom.js";
import { gettext } from "../../hall/i18n.js";
import { nameOf } from "./names.js";

/** @import { Dog } from "../game/dog.js" */
/** @import { Point } from "../protocol.js" */
/** @import { View } from "../scene/view.js" */

const MAX_TAGS = 60;
const POPUP_MS = 1200;

/** Text that hangs in the scene: the dogs' names, and the points that they score. */
export class NameTags {
  #layer = find("#tags");
  /** @type {Map<Dog, HTMLElement>} */
  #tags = new Map();
  #view;

  /** @param {View} view */
  constructor(view) {
    this.#view = view;
  }

  /** @param {Dog[]} dogs those first get a tag if there are too many @param {number} now @param {Dog} [own] */
  show(dogs, now, own) {
    const stale = this.#tags;
    this.#tags = new Map();
    for (const dog of new Set(own ? [own, ...dogs] : dogs)) {
      if (this.#tags.size === MAX_TAGS) break;
      const stacked = Math.min(dog.bag.length, 5);
      const spot = this.#view.onScreen(dog.poseAt(now).pos, 1.55 + stacked * 0.2);
      if (!spot) continue;
      const tag = stale.get(dog) ?? this.#add(dog === own ? "tag own" : "tag", "");
      if (tag.textContent !== nameOf(dog)) tag.textContent = nameOf(dog);
      tag.classList.toggle("bot", dog.isBot);
      if (dog.side !== undefined) markPack(tag, dog);
      stale.delete(dog);
      this.#tags.set(dog, place(tag, spot));
    }
    for (const tag of stale.values()) tag.remove();
  }

  /** @param {string} text @param {Point} pos @param {string} kind */
  pop(text, pos, kind) {
    const spot = this.#view.onScreen(pos, 2.4);
    if (!spot) return;
    const popup = place(this.#add(`popup ${kind}`, text), spot);
    setTimeout(() => popup.remove(), POPUP_MS);
  }

  /** @param {string} className @param {string} text */
  #add(className, text) {
    return this.#layer.appendChild(make("bdi", { className }, text));
  }
}

/** @param {HTMLElement} tag @param {Dog} dog */
function markPack({ dataset }, { side, role }) {
  if (dataset.side === String(side) && dataset.role === role) return;
  const note = { prey: gettext("Catch!"), threat: gettext("Run!"), "": "" }[role];
  Object.assign(dataset, { side, role, note });
}

/** @param {HTMLElement} element @param {Point} spot */
function place(element, [x, y]) {
  element.style.transform = `translate(${x}px, ${y}px) translate(-50%, -100%)`;
  return element;
}
