// Draws the small boards of a set, each from its solver's side.
import { Board } from "../board/board.js";
import { describePosition } from "../board/speech.js";
import { startOf } from "../puzzles/positions.js";
import { turnOf } from "../rules/timeline.js";

for (const element of document.querySelectorAll("[data-fen]")) {
  if (!(element instanceof HTMLElement)) continue;
  const { fen = "", lastMove = "" } = element.dataset;
  new Board(element, startOf({ fen, lastMove }), turnOf(fen)).grid.inert = true;
  element.setAttribute("aria-label", describePosition(fen));
}
