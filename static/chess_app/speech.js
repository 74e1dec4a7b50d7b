// Moves and positions in words that a screen reader can say. No DOM.
import { piecesOf } from "./timeline.js";

/** @import { Color, Move, PieceSymbol } from "chess.js" */

export const SIDES = { w: "White", b: "Black" };
export const PIECES = { k: "king", q: "queen", r: "rook", b: "bishop", n: "knight", p: "pawn" };

/** @param {Move} move */
export function describeMove(move) {
  const words = [`${SIDES[move.color]}:`];
  if (move.isKingsideCastle()) words.push("castles kingside");
  else if (move.isQueensideCastle()) words.push("castles queenside");
  else {
    words.push(PIECES[move.piece], move.from);
    words.push(move.captured ? `takes ${PIECES[move.captured]} on` : "to", move.to);
  }
  if (move.isEnPassant()) words.push("en passant");
  if (move.promotion) words.push(`and becomes a ${PIECES[move.promotion]}`);
  const check = move.san.endsWith("#") ? ", checkmate" : move.san.endsWith("+") ? ", check" : "";
  return `${words.join(" ")}${check}.`;
}

/** @param {{ color: Color, type: PieceSymbol }} piece */
export const describePiece = ({ color, type }) => `${SIDES[color].toLowerCase()} ${PIECES[type]}`;

/** @param {string} fen */
export function describePosition(fen) {
  const order = Object.keys(PIECES);
  const pieces = piecesOf(fen).sort((a, b) => order.indexOf(a.type) - order.indexOf(b.type));
  return Object.entries(SIDES)
    .map(([color, side]) => {
      const own = pieces.filter((piece) => piece.color === color);
      return `${side}: ${own.map((piece) => `${PIECES[piece.type]} ${piece.square}`).join(", ")}.`;
    })
    .join(" ");
}

/** `2:05`, or `0:09.4` when it is close. @param {number} ms */
export function formatClock(ms) {
  const seconds = Math.floor(ms / 1000);
  const whole = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  return ms < 10_000 ? `${whole}.${Math.floor(ms / 100) % 10}` : whole;
}

/** `+1.3`, or `#-2` when Black mates in two. @param {{ cp: number, mate: number | null }} worth */
export function formatEvaluation({ cp, mate }) {
  if (mate === null) return `${cp > 0 ? "+" : ""}${(cp / 100).toFixed(1)}`;
  return mate === 0 ? "#" : `#${cp > 0 ? mate : -mate}`;
}
