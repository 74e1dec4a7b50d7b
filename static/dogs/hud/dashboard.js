import { clockText, find, setText } from "../../hall/dom.js";
import { gettext, ngettext } from "../../hall/i18n.js";
import { nearest } from "../game/replica.js";
import { LastSeconds } from "../sounds.js";
import { Bag } from "./bag.js";

/** @import { Predictor } from "../game/predictor.js" */
/** @import { Town } from "../game/town.js" */
/** @import { Setting } from "../protocol.js" */

const WARN_MS = 15_000;

/** The player's own score and bag, and a line on what to do next. */
export class Dashboard {
  #score = find("#score");
  #hint = find("#hint");
  #timer = find("#timer");
  #lastSeconds = new LastSeconds();
  #town;
  #bag;

  /** @param {Town} town @param {string[]} portraits */
  constructor(town, portraits) {
    this.#town = town;
    this.#bag = new Bag(town, portraits);
  }

  /** @param {Predictor} predictor @param {Setting} setting @param {number} now */
  show(predictor, { bagCapacity, retireAfter, endsAt }, now) {
    const { dog } = predictor;
    setText(this.#score, String(dog.score));
    this.#bag.show(dog.bag, bagCapacity);
    this.#timer.hidden = endsAt === null;
    if (endsAt !== null) setText(this.#timer, clockText(endsAt - now));

    const idleLeftMs = predictor.msUntilRetirement(now);
    const dozing = idleLeftMs < Math.min(WARN_MS, (retireAfter ?? 0) / 2);
    const seconds = Math.max(0, Math.ceil(idleLeftMs / 1000));
    const warning = gettext("Run, or your dog retires in %(seconds)s s", { seconds });
    setText(this.#hint, dozing ? warning : this.#advice(predictor, bagCapacity, now));
    this.#hint.classList.toggle("warning", dozing);
    this.#lastSeconds.count(Math.min(dozing ? idleLeftMs : Infinity, (endsAt ?? Infinity) - now));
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
    const worth = this.#town.worthOf(dog.bag);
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
}
