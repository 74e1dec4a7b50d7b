// A game as the list of its positions, and what can be read from one of them. No DOM.
import { Chess, SQUARES } from "chess.js";

/**
 * @typedef {import("chess.js").Move} Move
 * @typedef {import("chess.js").Square} Square
 * @typedef {import("chess.js").Color} Color
 * @typedef {import("chess.js").PieceSymbol} PieceSymbol
 * @typedef {{ square: Square, type: PieceSymbol, color: Color }} Piece
 * @typedef {{ fen: string, move: Move | null, check: Square | null }} Position
 */

const VALUES = { q: 9, r: 5, b: 3, n: 3, p: 1, k: 0 };

/** Also for a position without kings, as in pawn wars. @param {string} fen */
export const chessAt = (fen) => new Chess(fen, { skipValidation: true });

/** @param {string} uci */
export function squaresOf(uci) {
  return {
    from: /** @type {Square} */ (uci.slice(0, 2)),
    to: /** @type {Square} */ (uci.slice(2, 4)),
  };
}

/** @param {Chess} chess @param {Move | null} move @returns {Position} */
function positionOf(chess, move) {
  const check = chess.inCheck() ? chess.findPiece({ type: "k", color: chess.turn() })[0] : null;
  return { fen: chess.fen(), move, check };
}

/** The position after `uci`, which must be legal. @param {string} fen @param {string} uci */
export function after(fen, uci) {
  const chess = chessAt(fen);
  return positionOf(chess, chess.move({ ...squaresOf(uci), promotion: uci[4] }));
}

/**
 * The start, and the position after each move. What `known` already holds is not worked out again.
 * @param {string} startFen @param {string[]} moves @param {Position[]} [known]
 */
export function timeline(startFen, moves, known = []) {
  const positions = [positionOf(chessAt(startFen), null)];
  for (const [ply, uci] of moves.entries()) {
    const { fen } = positions[ply];
    const isKnown = known[ply]?.fen === fen && known[ply + 1]?.move?.lan === uci;
    positions.push(isKnown ? known[ply + 1] : after(fen, uci));
  }
  return positions;
}

/** @param {string} fen */
export const turnOf = (fen) => /** @type {Color} */ (fen.split(" ")[1]);

/** @param {string} fen */
export const isOver = (fen) => chessAt(fen).isGameOver();

/** @param {Color} color @returns {Color} */
export const opposite = (color) => (color === "w" ? "b" : "w");

/** `12.` before White's move and `12…` before Black's. @param {Move} move */
export const numberOf = (move) => move.before.split(" ")[5] + (move.color === "w" ? "." : "…");

/**
 * Every piece on the board, however impossible the position is.
 * @param {string} fen
 * @returns {Piece[]}
 */
export function piecesOf(fen) {
  const letters = fen.split(" ")[0].replace(/[1-8/]/g, (gap) => " ".repeat(Number(gap) || 0));
  return [...letters].flatMap((letter, index) => {
    const type = /** @type {PieceSymbol} */ (letter.toLowerCase());
    return letter === " "
      ? []
      : [{ square: SQUARES[index], type, color: letter === type ? "b" : "w" }];
  });
}

/**
 * What `color` has taken by the last of `positions`, best first, and its lead in pawns.
 * @param {Position[]} positions @param {Color} color
 */
export function material(positions, color) {
  const taken = positions
    .flatMap(({ move }) => (move?.color === color && move.captured ? [move.captured] : []))
    .sort((a, b) => VALUES[b] - VALUES[a]);
  const lead = piecesOf(positions[positions.length - 1].fen).reduce(
    (sum, piece) => sum + VALUES[piece.type] * (piece.color === color ? 1 : -1),
    0,
  );
  return { taken, lead };
}
