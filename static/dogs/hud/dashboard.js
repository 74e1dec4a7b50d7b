import { clockText, find, make } from "../../hall/dom.js";
import { gettext, ngettext } from "../../hall/i18n.js";
import { nearest } from "../game/replica.js";
import { sounds } from "../sounds.js";

/** @import { Predictor } from "../game/predictor.js" */
/** @import { Town } from "../game/town.js" */
/** @import { Setting } from "../protocol.js" */

const MAX_SLOTS = 8;
const WARN_MS = 15_000;
const COUNT_DOWN_S = 5;

/** The player's own score and bag, and a line on what to do next. */
export class Dashboard {
  #score = find("#score");
  #bag = find("#bag");
  #hint = find("#hint");
  #timer = find("#timer");
  #shownBag = "";
  #countedDown = 0;
  #town;
  #portraits;

  /** @param {Town} town @param {string[]} portraits */
  constructor(town, portraits) {
    this.#town = town;
    this.#portraits = portraits;
  }

  /** @param {Predictor} predictor @param {Setting} setting @param {number} now */
  show(predictor, { bagCapacity, retireAfter, endsAt }, now) {
    const { dog } = predictor;
    write(this.#score, String(dog.score));
    this.#showBag(predictor, bagCapacity);
    this.#timer.hidden = endsAt === null;
    if (endsAt !== null) write(this.#timer, clockText(endsAt - now));

    const idleLeftMs = predictor.msUntilRetirement(now);
    const dozing = idleLeftMs < Math.min(WARN_MS, (retireAfter ?? 0) / 2);
    const seconds = Math.max(0, Math.ceil(idleLeftMs / 1000));
    const warning = gettext("Run, or your dog retires in %(seconds)s s", { seconds });
    write(this.#hint, dozing ? warning : this.#advice(predictor, bagCapacity, now));
    this.#hint.classList.toggle("warning", dozing);
    this.#countDown(Math.min(dozing ? idleLeftMs : Infinity, (endsAt ?? Infinity) - now));
  }

  /** @param {Predictor} predictor @param {number} capacity @param {number} now */
  #advice({ dog }, capacity, now) {
    const { pos } = dog.poseAt(now);
    const office = nearest(pos, this.#town.officeSpots);
    if (!dog.bag.length || !office) {
      const isNew = !dog.score && this.#town.lootTypes.length > 0;
      return isNew ? gettext("Follow the blue arrow to a lost thing") : "";
    }
    const steps = Math.round(Math.abs(office[0] - pos[0]) + Math.abs(office[1] - pos[1]));
    const worth = dog.bag.reduce(
      (sum, { type }) => sum + (this.#town.lootTypes[type]?.value ?? 0),
      0,
    );
    return dog.bag.length >= capacity
      ? ngettext(
          "Bag full! Bring %(count)s point to the office, %(steps)s m",
          "Bag full! Bring %(count)s points to the office, %(steps)s m",
          worth,
          { steps },
        )
      : ngettext(
          "Bring %(count)s point to the office, %(steps)s m",
          "Bring %(count)s points to the office, %(steps)s m",
          worth,
          { steps },
        );
  }

  /** @param {Predictor} predictor @param {number} capacity */
  #showBag({ dog }, capacity) {
    const types = dog.bag.slice(-MAX_SLOTS).map(({ type }) => type);
    const summary = gettext("Bag: %(held)s of %(capacity)s", { held: dog.bag.length, capacity });
    if (summary + types === this.#shownBag) return;
    this.#shownBag = summary + types;
    this.#bag.ariaLabel = summary;
    this.#bag.classList.toggle("full", dog.bag.length >= capacity);
    const slots = Array.from({ length: Math.min(capacity, MAX_SLOTS) }, (_, slot) => {
      const [src, lootType] = [this.#portraits[types[slot]], this.#town.lootTypes[types[slot]]];
      return make("li", {}, ...(lootType ? [make("img", { src, alt: lootType.label })] : []));
    });
    this.#bag.replaceChildren(...slots);
  }

  /** @param {number} leftMs */
  #countDown(leftMs) {
    const second = Math.ceil(leftMs / 1000);
    if (second > 0 && second <= COUNT_DOWN_S && second !== this.#countedDown) sounds.countDown();
    this.#countedDown = second;
  }
}

/** @param {HTMLElement} element @param {string} text */
function write(element, text) {
  if (element.textContent !== text) element.textContent = text;
}
