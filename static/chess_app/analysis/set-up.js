// A position while it is being set up, when it may be any nonsense. No DOM.
import { SQUARES } from "chess.js";
import { piecesOf, turnOf } from "../rules/timeline.js";

/** Where the king and the rook stand for each right to castle. */
const HOMES = {
  K: { e1: "K", h1: "R" },
  Q: { e1: "K", a1: "R" },
  k: { e8: "k", h8: "r" },
  q: { e8: "k", a8: "r" },
};

export class SetUp {
  /** @param {string} fen */
  constructor(fen) {
    this.first = fen;
    /** Letters as in a FEN, by square. @type {Map<string, string>} */
    this.pieces = new Map(
      piecesOf(fen).map(({ square, type, color }) => [
        square,
        color === "w" ? type.toUpperCase() : type,
      ]),
    );
    /** @type {string} */
    this.turn = turnOf(fen);
    this.rights = new Set(fen.split(" ")[2]);
  }

  /** The rights to castle whose king and rook are at home. */
  get possibleRights() {
    return Object.entries(HOMES)
      .filter(([, home]) =>
        Object.entries(home).every(([at, piece]) => this.pieces.get(at) === piece),
      )
      .map(([right]) => right);
  }

  /** A position that is as it was keeps its move number and its en passant square. */
  get fen() {
    const placement = SQUARES.map((square) => this.pieces.get(square) ?? "1")
      .join("")
      .replace(/.{8}(?!$)/g, "$&/")
      .replace(/1+/g, (gap) => String(gap.length));
    const rights = this.possibleRights.filter((right) => this.rights.has(right)).join("");
    const fields = `${placement} ${this.turn} ${rights || "-"} `;
    return this.first.startsWith(fields) ? this.first : `${fields}- 0 1`;
  }

  /** The same piece again, or no piece, empties the square. A king leaves its old one. @param {string} square @param {string} piece */
  put(square, piece) {
    const empties = !piece || this.pieces.get(square) === piece;
    for (const [at, other] of this.pieces) {
      if (at === square || (other === piece && /k/i.test(piece))) this.pieces.delete(at);
    }
    if (!empties) this.pieces.set(square, piece);
  }

  /** @param {string} from @param {string} to */
  move(from, to) {
    const piece = this.pieces.get(from);
    this.pieces.delete(from);
    if (piece) this.pieces.set(to, piece);
  }
}
