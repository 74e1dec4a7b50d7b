// Which moves a player may try. The server checks them all again. No DOM.
import { SQUARES } from "chess.js";
import { chessAt, piecesOf, turnOf } from "./timeline.js";

/** @import { Color, PieceSymbol, Square } from "chess.js" */

/** @param {string} fen */
export const legalMoves = (fen) => chessAt(fen).moves({ verbose: true });

/** Where the piece on `from` can go now. @param {string} fen @param {Square} from */
export function legalTargets(fen, from) {
  return chessAt(fen)
    .moves({ square: from, verbose: true })
    .map((move) => move.to);
}

/** @type {Record<PieceSymbol, (files: number, ranks: number) => boolean>} */
const SHAPES = {
  k: (files, ranks) => Math.max(files, ranks) === 1,
  q: (files, ranks) => files === ranks || files * ranks === 0,
  r: (files, ranks) => files * ranks === 0,
  b: (files, ranks) => files === ranks,
  n: (files, ranks) => files * ranks === 2,
  p: (files, ranks) => files <= 1 && ranks === 1,
};

/**
 * Where the piece on `from` might go once the other side has moved, whatever is in its way now.
 * @param {string} fen @param {Square} from
 */
export function premoveTargets(fen, from) {
  const chess = chessAt(fen);
  const piece = chess.get(from);
  if (!piece) return [];
  const forward = piece.color === "w" ? 1 : -1;
  const rights = chess.getCastlingRights(piece.color);
  return SQUARES.filter((to) => {
    const files = to.charCodeAt(0) - from.charCodeAt(0);
    const ranks = (Number(to[1]) - Number(from[1])) * forward;
    if (to === from || (piece.type === "p" && ranks < 1)) return false;
    if (piece.type === "p" && files === 0 && ranks === 2)
      return from[1] === (forward > 0 ? "2" : "7");
    if (piece.type === "k" && ranks === 0 && Math.abs(files) === 2) {
      return files > 0 ? rights.k : rights.q;
    }
    return SHAPES[piece.type](Math.abs(files), Math.abs(ranks));
  });
}

/** @param {string} fen @param {Square} square @param {Color} color */
export const holds = (fen, square, color) =>
  piecesOf(fen).some((piece) => piece.square === square && piece.color === color);

/** @param {string} fen @param {Square} from @param {Square} to */
export const promotes = (fen, from, to) => chessAt(fen).get(from)?.type === "p" && /[18]/.test(to);

/** `legalTargets`, or null unless the side to move has a piece there. @param {string} fen @param {Square} from */
export const moversTargets = (fen, from) =>
  holds(fen, from, turnOf(fen)) ? legalTargets(fen, from) : null;
