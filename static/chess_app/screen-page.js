// Boards on an event's big screen, in turn if there are too many to read at once.
import { find, make } from "../hall/dom.js";
import { gettext } from "../hall/i18n.js";
import { openSocket } from "../hall/socket.js";
import { Board } from "./board/board.js";
import { squaresOf, timeline } from "./rules/timeline.js";

/** @typedef {{ id: number, name: string, fen: string, last: string, outcome: string, caption: string }} Game */
/** @typedef {{ id: number, figure: HTMLElement, caption: HTMLElement, board: Board }} Tile */

const SLIDE_MS = 350;
const MOST_BOARDS = 12;
const TURN_MS = 8000;
/** A board with its caption and margins is this much higher than wide. */
const TILE_SHAPE = 1.26;

const grid = find(".board-grid");
/** Made when first needed, and then used for whichever game takes its place. @type {Tile[]} */
const tiles = [];
/** @type {Game[]} */
let games = [];
let turn = 0;

function fit() {
  const count = grid.childElementCount;
  const widths = Array.from({ length: count }, (_, index) => {
    const rows = Math.ceil(count / (index + 1));
    return Math.min(grid.clientWidth / (index + 1), grid.clientHeight / rows / TILE_SHAPE);
  });
  grid.style.setProperty("--tile", `${Math.floor(Math.max(0, ...widths))}px`);
}

/** @param {Game} game @param {number} place */
function showGame({ id, name, fen, last, outcome, caption: text }, place) {
  const position = { ...timeline(fen, [])[0], move: last ? squaresOf(last) : null };
  if (!tiles[place]) {
    const [frame, caption] = [make("div", { className: "board", inert: true }), make("figcaption")];
    const figure = grid.appendChild(make("figure", {}, frame, caption));
    tiles[place] = { id, figure, caption, board: new Board(frame, position, "w", SLIDE_MS) };
  }
  const tile = tiles[place];
  if (!tile.figure.isConnected) grid.append(tile.figure);
  tile.figure.className = outcome;
  tile.caption.style.setProperty("--letters", `${name.length}`);
  tile.caption.replaceChildren(make("bdi", {}, name), make("span", {}, text));
  if (tile.id !== id || tile.board.position.fen !== fen) {
    tile.board.show(position, { slide: tile.id === id });
  }
  tile.id = id;
}

function showGames() {
  const turns = Math.max(1, Math.ceil(games.length / MOST_BOARDS));
  turn %= turns;
  const [from, to] = [turn, turn + 1].map((n) => Math.ceil((n * games.length) / turns));
  games.slice(from, to).forEach(showGame);
  for (const { figure } of tiles.slice(to - from)) figure.remove();
  const range = { first: from + 1, last: to, count: games.length };
  find("#waiting").hidden = games.length > 0;
  find("#range").textContent =
    turns > 1 ? gettext("Boards %(first)s to %(last)s of %(count)s", range) : "";
  fit();
}

const { socket: path, ...query } = grid.dataset;
// If the server refuses, the boards stay as they were.
openSocket({ path, query }, () => {}).on("boards", (latest) => {
  games = latest;
  showGames();
});
setInterval(() => {
  turn += 1;
  showGames();
}, TURN_MS);
addEventListener("resize", fit);
