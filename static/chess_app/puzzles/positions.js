// A puzzle's position and moves, for the board and in words. No DOM.
import { gettext } from "../../hall/i18n.js";
import { numberOf, squaresOf, timeline, turnOf } from "../rules/timeline.js";

/** @param {{ fen: string, lastMove: string }} puzzle */
export function startOf({ fen, lastMove }) {
  return { ...timeline(fen, [])[0], move: lastMove ? squaresOf(lastMove) : null };
}

/** @param {string} fen */
export const whoMoves = (fen) =>
  turnOf(fen) === "w" ? gettext("White to move") : gettext("Black to move");

/** `12… Nf6 13. Qxf7#` @param {string} fen @param {string[]} moves in UCI */
export function writeLine(fen, moves) {
  const made = timeline(fen, moves).flatMap(({ move }) => move ?? []);
  const words = made.map((move, index) =>
    index === 0 || move.color === "w" ? `${numberOf(move)}\u00a0${move.san}` : move.san,
  );
  return words.join(" ");
}
