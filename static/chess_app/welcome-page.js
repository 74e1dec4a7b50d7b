// The welcome page's backdrop plays Morphy's game at the Paris opera, 1858, again and again.
import { Chess, DEFAULT_POSITION } from "chess.js";
import { find, prefersReducedMotion } from "../hall/dom.js";
import { Board } from "./board/board.js";
import { timeline } from "./rules/timeline.js";

const GAME = `e4 e5 Nf3 d6 d4 Bg4 dxe5 Bxf3 Qxf3 dxe5 Bc4 Nf6 Qb3 Qe7 Nc3 c6 Bg5 b5 Nxb5 cxb5 Bxb5+
  Nbd7 O-O-O Rd8 Rxd7 Rxd7 Rd1 Qe6 Bxd7+ Nxd7 Qb8+ Nxb8 Rd8#`;
const MOVE_EVERY_MS = 1500;
const SLIDE_MS = 600;

const chess = new Chess();
const moves = GAME.split(/\s+/).map((san) => chess.move(san).lan);
const positions = timeline(DEFAULT_POSITION, moves);
let ply = 10;
const board = new Board(find("#board"), positions[ply], "w", SLIDE_MS);

setInterval(() => {
  if (document.hidden || prefersReducedMotion()) return;
  ply = (ply + 1) % positions.length;
  board.show(positions[ply]);
}, MOVE_EVERY_MS);
