// The server's chess routes. No DOM.
import { fetchAnswer, sendOrder } from "../../hall/orders.js";

/**
 * @typedef {object} GameState What `GET /chess/state` answers.
 * @property {string} game
 * @property {number} revision
 * @property {string} name
 * @property {import("chess.js").Color} color
 * @property {number} level
 * @property {string} opponent
 * @property {string} startFen
 * @property {string[]} moves
 * @property {boolean} practice
 * @property {boolean} contest
 * @property {{ leftMs: number, running: boolean } | null} clock
 * @property {{ reason: string, outcome: string, text: string } | null} ending
 * @property {string} shownEnding
 * @property {number | null} score
 * @property {string} review
 */

/** Both keep trying until the server answers, and reject with its `Refusal`. */
export const server = {
  /** @returns {Promise<GameState>} */
  state: () => fetchAnswer("/chess/state"),

  /**
   * @param {string} path
   * @param {Record<string, string | number>} seen What this page takes the game to be.
   * @param {string} [text]
   * @returns {Promise<string>}
   */
  post: (path, seen, text) => sendOrder(path, { seen, text }),
};
