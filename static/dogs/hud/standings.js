import { find, make } from "../../hall/dom.js";
import { gettext, ngettext } from "../../hall/i18n.js";
import { scarfOf } from "../looks.js";
import { nameOf } from "./names.js";

/** @import { Dog } from "../game/dog.js" */

const LEADERS = 3;
const PAGE_MS = 6000;

/** A player sees the top of the list and their own place. A watcher sees everyone in turn. */
export class Standings {
  #list = find("#standings");
  #count = find("#dog-count");
  #rows = Number(this.#list.dataset.rows);
  #shown = "";

  /** @param {{ name: string }} town */
  constructor(town) {
    find("#place").textContent = town.name;
  }

  /** @param {Dog[]} ranked @param {Dog} [own] */
  show(ranked, own) {
    const listed = own
      ? ranked.filter((dog, index) => index < this.#rows || dog === own)
      : this.#page(ranked);
    const places = listed.map((dog) => 1 + ranked.findIndex(({ score }) => score === dog.score));
    const summary = JSON.stringify([
      ranked.length,
      places,
      listed.map((d) => [d.id, d.name, d.score]),
    ]);
    if (summary === this.#shown) return;
    this.#shown = summary;
    this.#count.textContent = ngettext("%(count)s dog", "%(count)s dogs", ranked.length);
    this.#list.replaceChildren(...listed.map((dog, index) => row(dog, places[index], dog === own)));
  }

  /** @param {Dog[]} ranked */
  #page(ranked) {
    const size = this.#rows - LEADERS;
    const pages = Math.max(1, Math.ceil((ranked.length - LEADERS) / size));
    const first = LEADERS + (Math.floor(performance.now() / PAGE_MS) % pages) * size;
    return [...ranked.slice(0, LEADERS), ...ranked.slice(first, first + size)];
  }
}

/** @param {Dog} dog @param {number} place @param {boolean} isOwn */
function row(dog, place, isOwn) {
  const badge = make("span", { className: "place" }, place);
  badge.style.borderColor = scarfOf(dog);
  return make(
    "li",
    { className: isOwn ? "own" : "" },
    badge,
    make("bdi", {}, nameOf(dog)),
    dog.isBot ? make("small", { className: "bot-mark" }, gettext("bot")) : "",
    make("span", { className: "number" }, dog.score),
  );
}
