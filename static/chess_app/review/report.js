// A review as the server gives it, and what it means for the player. No DOM.
import { isOver, turnOf } from "../rules/timeline.js";

/**
 * @import { Fault } from "../board/move-list.js"
 * @import { Position } from "../rules/timeline.js"
 * @typedef {object} Report What `GET /chess/review/<key>.json` answers.
 * @property {Record<string, string | null>} names
 * @property {string} startFen
 * @property {string[]} moves
 * @property {boolean} done
 * @property {number} ahead
 * @property {{ cp: number, mate: number | null, win: number }[]} evaluations
 * @property {{ mover: string, accuracy: number, fault: Fault | null, better: string | null }[]} verdicts
 * @property {Record<string, { accuracy: number | null, faults: Record<string, number> }>} summary
 */

/**
 * The plies of the player's own faults. A reader who played neither side gets both sides'.
 * @param {Report} report @param {string} side Empty for such a reader.
 */
export function ownFaults({ verdicts }, side) {
  return verdicts.flatMap(({ fault, mover }, move) =>
    fault && (!side || mover === side) ? [move + 1] : [],
  );
}

/**
 * Where another try begins: at a fault of the player's, that is where the better move could still
 * be played. Null if the game is over there.
 * @param {Report} report @param {string} side @param {Position[]} positions @param {number} ply
 */
export function retryAt(report, side, positions, ply) {
  const { fen } = positions[ownFaults(report, side).includes(ply) ? ply - 1 : ply];
  return isOver(fen) ? null : { fen, color: side || turnOf(fen) };
}
