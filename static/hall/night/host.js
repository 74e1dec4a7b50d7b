// The host's orders.
import { confirmAction } from "../confirm.js";
import { make } from "../dom.js";
import { fetchAnswer, sendOrder } from "../orders.js";
import { onPress } from "../taps.js";

/**
 * @typedef {{ action: string } & Record<string, string | number>} Order with what it was meant for
 * @typedef {Omit<import("../confirm.js").Question, "action">} Question
 * @typedef {{ id: number, name: string, removed: boolean, deleted: boolean, banned: boolean }} Listed
 */

export class Host {
  #path;

  /** @param {string} code the night's */
  constructor(code) {
    this.#path = `/night/${code}/`;
  }

  /** @param {Order} order */
  send({ action, ...seen }) {
    return sendOrder(`${this.#path}host`, { seen, fields: { action } });
  }

  /** @param {number} entrant @param {string} name */
  rename(entrant, name) {
    return sendOrder(`${this.#path}host`, {
      seen: { entrant },
      fields: { action: "rename", name },
    });
  }

  /** @returns {Promise<{ entrants: Listed[], scripted: number, unconfirmed: number }>} */
  fetchRoster() {
    return fetchAnswer(`${this.#path}roster`);
  }

  /**
   * @param {string} label
   * @param {Order} order
   * @param {Question} [question] asked first
   */
  button(label, order, question) {
    const button = make("button", {}, label);
    this.wire(button, order, question);
    return button;
  }

  /** @param {HTMLElement} button @param {Order} order @param {Question} [question] */
  wire(button, order, question) {
    const action = button.textContent ?? "";
    onPress(button, async () => {
      if (!question || (await confirmAction({ ...question, action }))) await this.send(order);
    });
  }
}
