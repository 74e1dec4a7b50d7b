// What the server sends about a class's board (chess_app/showing/feeds.py), and its words. No DOM.
import { ngettext } from "../../hall/i18n.js";
import { describeMove } from "../board/speech.js";
import { legalMoves } from "../rules/moves.js";

export const SOCKET_PATH = "/chess/show/socket.io/";

/**
 * @typedef {object} Shown
 * @property {string} fen
 * @property {string} lastMove
 * @property {string[]} shapes
 * @property {string} comment
 * @property {import("chess.js").Color} bottom
 *
 * @typedef {object} Question
 * @property {string} id
 * @property {boolean} isRevealed
 * @property {number} answered
 * @property {[uci: string, count: number][]} counts The commonest first. Pupils get them once revealed.
 *
 * @typedef {Shown & { isAway: boolean, question: Question | null }} ClassBoard
 *
 * @typedef {object} ClassState What only teachers get.
 * @property {string} socket The id of the one that leads.
 * @property {string} fen
 * @property {number} pupils
 * @property {number} following
 * @property {number} waiting Those who follow and have not answered.
 * @property {Question | null} question
 */

/** @param {string} fen @param {string} uci */
export const moveIn = (fen, uci) => legalMoves(fen).find(({ lan }) => lan === uci);

/** @param {string} fen @param {Question} question */
export function tally(fen, { counts, answered }) {
  const moves = legalMoves(fen);
  return counts.flatMap(([uci, count]) => {
    const move = moves.find(({ lan }) => lan === uci);
    if (!move) return [];
    const words = `${describeMove(move)} ${countAnswers(count)}`;
    return [{ uci, count, words, san: move.san, share: count / answered }];
  });
}

/** @param {number} count */
export const countAnswers = (count) => ngettext("%(count)s answer", "%(count)s answers", count);
