// Moves as people type them, in SAN or UCI. No DOM.
import { gettext, language } from "../../hall/i18n.js";
import { legalMoves } from "./moves.js";

/** @import { Move } from "chess.js" */

const SQUARES = /^([a-h])?([1-8])?([a-h][1-8])([qrbn])?$/;

/**
 * The legal moves that `typed` can mean: none, one, or several if it is ambiguous.
 *
 * Signs and capitals are optional. A capital B is a bishop. A small one is the file, unless no
 * move fits that reading.
 * @param {string} fen @param {string} typed
 */
export function parseTyped(fen, typed) {
  const moves = legalMoves(fen);
  const bare = typed.replace(/e\.?p\.?\s*$|[\s+#=x:!?()–-]/gi, "");
  const text = bare.toLowerCase();
  if (/^[o0]{2}$/.test(text)) return moves.filter((move) => move.isKingsideCastle());
  if (/^[o0]{3}$/.test(text)) return moves.filter((move) => move.isQueensideCastle());
  const byPiece = moves.filter((move) => move.piece === text[0] && fits(move, text.slice(1)));
  const bySquares = moves.filter((move) => fitsWithoutPiece(move, text));
  if (/^B[a-hA-H]/.test(bare)) return byPiece;
  return bySquares.length ? bySquares : byPiece;
}

/** The one move that `typed` means, or else what to tell the typist. @param {string} fen @param {string} typed */
export function readTyped(fen, typed) {
  const moves = parseTyped(fen, typed);
  if (moves.length === 1) return { uci: moves[0].lan, problem: "" };
  const either = new Intl.ListFormat(language, { type: "disjunction" });
  const choices = either.format(moves.map(({ san }) => san));
  const problem = moves.length
    ? gettext("Which one do you mean: %(choices)s?", { choices })
    : gettext("“%(typed)s” is not a legal move here.", { typed });
  return { uci: "", problem };
}

/** A pawn that is not told otherwise becomes a queen. @param {Move} move @param {string} text */
function fits({ from, to, promotion }, text) {
  const [, file = from[0], rank = from[1], target, piece] = SQUARES.exec(text) ?? [];
  return target === to && file + rank === from && promotion === (piece ?? (promotion && "q"));
}

/** Two squares name any move. Less than that names a pawn's. @param {Move} move @param {string} text */
function fitsWithoutPiece(move, text) {
  const pawnMove = move.captured ? move.from[0] + move.to : move.to;
  const isNamed = text.startsWith(move.from) || (move.piece === "p" && text.startsWith(pawnMove));
  return isNamed && fits(move, text);
}
