// A map of what the player has seen, north up.

import { districtColour, EXIT } from "../scene/colours.js";
import { CELL, indexAt } from "../state/grid.js";

/** @import { Body } from "../state/body.js" */
/** @import { Cell, Grid } from "../state/grid.js" */

/** A larger maze scrolls. */
const MOST_CELLS_ACROSS = 21;
const STORAGE_KEY = "maze.minimap";

/** The player. @param {CanvasRenderingContext2D} pen @param {number} x @param {number} y @param {number} yaw */
export function drawArrow(pen, x, y, yaw) {
  pen.translate(x, y);
  pen.rotate(-yaw);
  const arrow = new Path2D("M0 -14L10 11L0 6L-10 11Z");
  Object.assign(pen, {
    fillStyle: "#fff",
    strokeStyle: "#14112b",
    lineWidth: 5,
    lineJoin: "round",
  });
  pen.stroke(arrow);
  pen.fill(arrow);
}

export class Minimap {
  #pen;
  /** One pixel for each cell. */
  #chart = /** @type {CanvasRenderingContext2D} */ (
    document.createElement("canvas").getContext("2d")
  );
  /** @type {Grid | undefined} */
  #grid;
  /** Cells, numbered row by row. @type {Set<number>} */
  #visited = new Set();

  /** @param {HTMLCanvasElement} canvas */
  constructor(canvas) {
    this.#pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  }

  /** @param {Grid} grid @param {Body} body */
  draw(grid, body) {
    this.#explore(grid, { row: indexAt(body.z), column: indexAt(body.x) });
    const pen = this.#pen;
    const { width } = pen.canvas;
    const across = Math.min(grid.side, MOST_CELLS_ACROSS);
    const [x, y] = [body.x / CELL + 0.5, body.z / CELL + 0.5];
    const [left, top] = [x, y].map((at) =>
      Math.max(0, Math.min(grid.side - across, at - across / 2)),
    );
    const scale = width / across;

    pen.resetTransform();
    pen.clearRect(0, 0, width, width);
    pen.imageSmoothingEnabled = false;
    pen.drawImage(
      this.#chart.canvas,
      -left * scale,
      -top * scale,
      grid.side * scale,
      grid.side * scale,
    );
    drawArrow(pen, (x - left) * scale, (y - top) * scale, body.yaw);
  }

  /** @param {Grid} grid @param {Cell} here */
  #explore(grid, here) {
    if (grid !== this.#grid) this.#startChart(grid);
    const place = here.row * grid.side + here.column;
    if (this.#visited.has(place)) return;
    this.#visit(grid, place);
    const saved = { maze: String(grid.rows), visited: [...this.#visited] };
    sessionStorage.setItem(STORAGE_KEY, JSON.stringify(saved));
  }

  /** After a reload in the same maze, what was seen before is drawn again. @param {Grid} grid */
  #startChart(grid) {
    this.#grid = grid;
    this.#visited.clear();
    Object.assign(this.#chart.canvas, { width: grid.side, height: grid.side });
    const saved = JSON.parse(sessionStorage.getItem(STORAGE_KEY) ?? "null");
    if (saved?.maze !== String(grid.rows)) return;
    for (const place of saved.visited) this.#visit(grid, place);
  }

  /** @param {Grid} grid @param {number} place */
  #visit(grid, place) {
    this.#visited.add(place);
    const here = { row: Math.floor(place / grid.side), column: place % grid.side };
    for (const { row, column } of grid.inViewFrom(here)) {
      const isExit = row === grid.exit?.row && column === grid.exit.column;
      const colour = isExit
        ? EXIT
        : districtColour(grid, column * CELL, row * CELL).multiplyScalar(0.6);
      this.#chart.fillStyle = grid.isOpen(row, column) ? colour.getStyle() : "#2e2860";
      this.#chart.fillRect(column, row, 1, 1);
    }
  }
}
