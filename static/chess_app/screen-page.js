// A game night's big screen: every player's board, as large as they all fit.
import { find, make } from "../hall/dom.js";
import { Board } from "./board.js";
import { getJson } from "./connection.js";
import { squaresOf, timeline } from "./timeline.js";

/** @typedef {{ id: number, name: string, fen: string, last: string, outcome: string, label: string }} Game */

const POLL_MS = 1000;
const SLIDE_MS = 350;
/** A board with its caption and margins is this much higher than wide. */
const TILE_SHAPE = 1.2;

const wall = find("main");
/** @type {Map<number, { tile: HTMLElement, label: HTMLElement, board: Board }>} */
const tiles = new Map();

function fit() {
  const widths = Array.from({ length: tiles.size }, (_, index) => {
    const rows = Math.ceil(tiles.size / (index + 1));
    return Math.min(wall.clientWidth / (index + 1), wall.clientHeight / rows / TILE_SHAPE);
  });
  wall.style.setProperty("--tile", `${Math.floor(Math.max(0, ...widths))}px`);
}

/** @param {Game} game */
function show({ id, name, fen, last, outcome, label }) {
  const position = { ...timeline(fen, [])[0], move: last ? squaresOf(last) : null };
  let shown = tiles.get(id);
  if (!shown) {
    const [frame, label] = [make("div", { className: "board", inert: true }), make("span")];
    const tile = make("figure", {}, frame, make("figcaption", {}, make("bdi", {}, name), label));
    wall.append(tile);
    shown = { tile, label, board: new Board(frame, position, "w", SLIDE_MS) };
    tiles.set(id, shown);
  }
  shown.tile.className = outcome;
  shown.label.textContent = label;
  if (shown.board.position.fen !== fen) shown.board.show(position);
}

addEventListener("resize", fit);
for (;;) {
  // While the server is away, the boards stay as they were.
  /** @type {Game[]} */
  const games = await getJson(wall.dataset.boards ?? "").catch(() => []);
  games.forEach(show);
  find("#waiting").hidden = tiles.size > 0;
  fit();
  await new Promise((resolve) => setTimeout(resolve, POLL_MS));
}
