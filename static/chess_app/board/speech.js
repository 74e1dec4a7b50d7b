// Moves and positions in words that a screen reader can say. No DOM.
import { formatNumber, gettext } from "../../hall/i18n.js";
import { piecesOf } from "../rules/timeline.js";

/** @import { Color, Move, PieceSymbol } from "chess.js" */

export const PIECES = {
  k: gettext("king"),
  q: gettext("queen"),
  r: gettext("rook"),
  b: gettext("bishop"),
  n: gettext("knight"),
  p: gettext("pawn"),
};
const SIDES = { w: gettext("White"), b: gettext("Black") };
const COLORED_PIECES = {
  w: {
    k: gettext("white king"),
    q: gettext("white queen"),
    r: gettext("white rook"),
    b: gettext("white bishop"),
    n: gettext("white knight"),
    p: gettext("white pawn"),
  },
  b: {
    k: gettext("black king"),
    q: gettext("black queen"),
    r: gettext("black rook"),
    b: gettext("black bishop"),
    n: gettext("black knight"),
    p: gettext("black pawn"),
  },
};

/** @param {Move} move */
export function describeMove(move) {
  const parts = { side: SIDES[move.color], move: describeAction(move) };
  if (move.san.endsWith("#")) return gettext("%(side)s: %(move)s, checkmate.", parts);
  if (move.san.endsWith("+")) return gettext("%(side)s: %(move)s, check.", parts);
  return gettext("%(side)s: %(move)s.", parts);
}

/** @param {Move} move */
function describeAction(move) {
  if (move.isKingsideCastle()) return gettext("castles kingside");
  if (move.isQueensideCastle()) return gettext("castles queenside");
  const { from, to, captured, promotion } = move;
  const parts = {
    from,
    to,
    piece: PIECES[move.piece],
    captured: captured ? PIECES[captured] : "",
    promotion: promotion ? PIECES[promotion] : "",
  };
  if (move.isEnPassant()) return gettext("pawn %(from)s takes pawn on %(to)s en passant", parts);
  if (promotion) {
    return captured
      ? gettext("pawn %(from)s takes %(captured)s on %(to)s and becomes a %(promotion)s", parts)
      : gettext("pawn %(from)s to %(to)s and becomes a %(promotion)s", parts);
  }
  return captured
    ? gettext("%(piece)s %(from)s takes %(captured)s on %(to)s", parts)
    : gettext("%(piece)s %(from)s to %(to)s", parts);
}

/** @param {{ color: Color, type: PieceSymbol }} piece */
export const describePiece = ({ color, type }) => COLORED_PIECES[color][type];

/** @param {string} fen */
export function describePosition(fen) {
  const order = Object.keys(PIECES);
  const pieces = piecesOf(fen).sort((a, b) => order.indexOf(a.type) - order.indexOf(b.type));
  const [white, black] = ["w", "b"].map((color) =>
    pieces
      .filter((piece) => piece.color === color)
      .map((piece) => `${PIECES[piece.type]} ${piece.square}`)
      .join(", "),
  );
  return gettext("White: %(white)s. Black: %(black)s.", { white, black });
}

/** `2:05`, or `0:09.4` when it is close. @param {number} ms */
export function formatClock(ms) {
  const seconds = Math.floor(ms / 1000);
  const whole = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  return ms < 10_000 ? `${whole}.${Math.floor(ms / 100) % 10}` : whole;
}

/** `+1.3`, or `#-2` when Black mates in two. @param {{ cp: number, mate: number | null }} worth */
export function formatEvaluation({ cp, mate }) {
  if (mate === null) return `${cp > 0 ? "+" : ""}${formatNumber(cp / 100, 1)}`;
  return mate === 0 ? "#" : `#${cp > 0 ? mate : -mate}`;
}
