// A review as the server gives it, and what it means for the player. No DOM.
import { Refusal } from "../../hall/orders.js";
import { MARKS } from "../analysis/notes.js";
import { isOver, turnOf } from "../rules/timeline.js";

/**
 * @import { MoveNode, MoveTree, TreeJson } from "../analysis/tree.js"
 * @import { Position } from "../rules/timeline.js"
 * @typedef {keyof typeof FAULT_MARKS} Fault
 * @typedef {object} Report What `GET /chess/review/<key>.json` answers.
 * @property {Record<string, string | null>} names
 * @property {string} startFen
 * @property {string[]} moves
 * @property {TreeJson} tree The moves again, with an upload's comments and variations.
 * @property {Record<string, string>} tags
 * @property {boolean} done
 * @property {number} ahead
 * @property {{ cp: number, mate: number | null, win: number }[]} evaluations
 * @property {{ mover: string, accuracy: number, fault: Fault | null, better: string | null }[]} verdicts
 * @property {Record<string, { accuracy: number | null, faults: Record<string, number> }>} summary
 */

/** By their numbers in PGN. */
export const FAULT_MARKS = { inaccuracy: 6, mistake: 2, blunder: 4 };

/**
 * Marks a faulty move, unless its author has, and adds the better move as a variation.
 * @param {MoveTree} tree @param {MoveNode} node @param {Report["verdicts"][0]} verdict
 */
export function addVerdict(tree, node, { fault, better }) {
  if (!fault || !node.parent) return;
  const { nags } = node.notes;
  if (!nags.some((nag) => MARKS.get(nag)?.group === "move")) {
    node.annotate({ nags: [FAULT_MARKS[fault], ...nags] });
  }
  try {
    if (better) tree.play(node.parent, [better]);
  } catch (error) {
    // In a tree that is full, the arrow and the words still show the better move.
    if (!(error instanceof Refusal)) throw error;
  }
}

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
