import { find } from "../../hall/dom.js";
import { watchKeys } from "../../hall/keys.js";
import { wireStick } from "../../hall/sticks.js";

/** @import { Direction } from "../protocol.js" */

/** @type {Direction[]} */
const ANTICLOCKWISE = ["U", "L", "D", "R"];
const KEYS = ["ArrowUp", "ArrowLeft", "ArrowDown", "ArrowRight", "KeyW", "KeyA", "KeyS", "KeyD"];
const DEAD_ZONE = 0.3;

/** Keys and the thumb stick, as the directions on the screen that the player wants. */
export class Input {
  /** Places in `ANTICLOCKWISE`, the most wanted first. @type {number[]} */
  #wanted = [];

  /** @param {() => void} onChange */
  constructor(onChange) {
    /** @param {number[]} wanted */
    const want = (wanted) => {
      this.#wanted = wanted;
      onChange();
    };
    watchKeys(KEYS, (held) => want(held.map((code) => KEYS.indexOf(code) % 4).reverse()));
    wireStick(find(".stick"), (x, y) => {
      const pulls = [-y, -x, y, x];
      want([0, 1, 2, 3].filter((i) => pulls[i] > DEAD_ZONE).sort((a, b) => pulls[b] - pulls[a]));
    });
    addEventListener("blur", () => want([]));
  }

  /** The directions on the map. @param {number} quarterTurns of the camera round the dog */
  directions(quarterTurns) {
    return this.#wanted.map((place) => ANTICLOCKWISE[(place + quarterTurns + 4) % 4]);
  }
}
