/** @import { Config, DrawnMap } from "./data.js" */

const MAX_UNDO = 200;

/** The config that is being edited, with the states before and after it. Sends "change". */
export class Drawing extends EventTarget {
  /** As JSON. @type {string[]} */
  #states;
  #at = 0;
  /** The field whose typing made the present state. @type {object | undefined} */
  #typedIn;

  /** @param {Config} config */
  constructor(config) {
    super();
    this.#states = [JSON.stringify(config)];
    this.config = config;
  }

  get json() {
    return this.#states[this.#at];
  }

  get map() {
    return this.config.maps[0];
  }

  get typedIn() {
    return this.#typedIn;
  }

  /**
   * @param {(map: DrawnMap, config: Config) => void} edit changes a copy
   * @param {object} [field] edits from one field in a row are undone together
   */
  change(edit, field) {
    const config = JSON.parse(this.json);
    edit(config.maps[0], config);
    this.replace(JSON.stringify(config), field);
  }

  /** @param {string} json @param {object} [field] */
  replace(json, field) {
    if (json === this.json) return;
    const kept = field && field === this.#typedIn ? this.#at : this.#at + 1;
    this.#states = [...this.#states.slice(0, kept), json].slice(-MAX_UNDO - 1);
    this.#goTo(this.#states.length - 1, field);
  }

  /** @param {-1 | 1} direction */
  canStep(direction) {
    return this.#at + direction in this.#states;
  }

  /** @param {-1 | 1} direction undoes or redoes */
  step(direction) {
    if (this.canStep(direction)) this.#goTo(this.#at + direction);
  }

  /** @param {number} at @param {object} [field] */
  #goTo(at, field) {
    this.#at = at;
    this.#typedIn = field;
    this.config = JSON.parse(this.json);
    this.dispatchEvent(new Event("change"));
  }
}
