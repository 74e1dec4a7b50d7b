import { find, make } from "../../hall/dom.js";
import { scarfOf } from "../looks.js";

/** @import { Dog } from "../game/dog.js" */

/** The leaders, and the player's own place if it is further down. */
export class Standings {
  #list = find("#standings");
  #count = find("#dog-count");
  #rows = Number(this.#list.dataset.rows);
  #shown = "";

  /** @param {Dog[]} ranked @param {Dog} [own] */
  show(ranked, own) {
    const listed = ranked.filter((dog, index) => index < this.#rows || dog === own);
    const places = listed.map((dog) => 1 + ranked.findIndex(({ score }) => score === dog.score));
    const summary = JSON.stringify([ranked.length, places, listed.map((d) => [d.id, d.score])]);
    if (summary === this.#shown) return;
    this.#shown = summary;
    this.#count.textContent = ranked.length === 1 ? "1 dog" : `${ranked.length} dogs`;
    this.#list.replaceChildren(
      ...listed.map((dog, index) => {
        const place = make("span", { className: "place" }, places[index]);
        place.style.borderColor = scarfOf(dog.id);
        const score = make("span", { className: "number" }, dog.score);
        const className = dog === own ? "own" : "";
        return make("li", { className }, place, make("bdi", {}, dog.name), score);
      }),
    );
  }
}
