// The server's chess routes. No DOM.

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
 * @property {number | null} score
 * @property {string} review
 */

const DEADLINE_MS = 60_000;

/** The server said no, or could not be reached (status 0). */
export class Refusal extends Error {
  /** @param {number} status @param {string} message */
  constructor(status, message) {
    super(message);
    this.status = status;
  }
}

/** @param {string} url @param {RequestInit} [options] */
async function request(url, options) {
  let response, text;
  try {
    response = await fetch(url, { ...options, signal: AbortSignal.timeout(DEADLINE_MS) });
    text = await response.text();
  } catch {
    throw new Refusal(0, "The server cannot be reached. Trying again…");
  }
  if (response.ok) return text;
  const explained = response.headers.get("Content-Type")?.startsWith("text/plain");
  throw new Refusal(response.status, explained ? text : "The server is in trouble. Trying again…");
}

/** @param {string} url */
export const getJson = async (url) => JSON.parse(await request(url, { cache: "no-store" }));

export const server = {
  /** @returns {Promise<GameState>} */
  state: () => getJson("/chess/state"),

  /**
   * @param {string} path
   * @param {Record<string, string>} seen What this page takes the game to be.
   * @param {string} [body]
   */
  post: (path, seen, body) =>
    request(`${path}?${new URLSearchParams(seen)}`, { method: "POST", body }),
};
