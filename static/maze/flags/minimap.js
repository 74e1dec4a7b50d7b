// A map of what the team has seen, north up: its runners, the rivals in sight, the flags and the way.

import { drawEmblem, SIDES } from "../../hall/teams/sides.js";
import { drawArrow } from "../hud/minimap.js";
import { CELL, UNEXPLORED } from "../state/grid.js";

/** @import { Body } from "../state/body.js" */
/** @import { Grid } from "../state/grid.js" */
/** @import { FlagsSession, Place } from "./session.js" */
/** @import { FlagsView } from "./view.js" */

const PENNANT = new Path2D("M-2 4V-24H20L14 -16L20 -8H2V4Z");

export class TeamMinimap {
  #pen;
  #session;
  #view;

  /** @param {HTMLCanvasElement} canvas @param {FlagsSession} session @param {FlagsView} view */
  constructor(canvas, session, view) {
    this.#pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    this.#session = session;
    this.#view = view;
  }

  /** @param {Grid} grid @param {Body} body */
  draw(grid, body) {
    const [pen, session] = [this.#pen, this.#session];
    const { width } = pen.canvas;
    const scale = Math.floor(width / grid.side);
    const margin = Math.floor((width - scale * grid.side) / 2);
    /** @param {Place} place @returns {[number, number]} */
    const at = ({ x, z }) => [margin + (x / CELL + 0.5) * scale, margin + (z / CELL + 0.5) * scale];

    pen.resetTransform();
    pen.clearRect(0, 0, width, width);
    for (const [row, kinds] of grid.rows.entries()) {
      for (const [column, kind] of kinds.entries()) {
        if (kind === UNEXPLORED) continue;
        pen.fillStyle = kind === 1 ? "#241f4d" : "#5d5499";
        pen.fillRect(margin + column * scale, margin + row * scale, scale, scale);
      }
    }
    pen.fillStyle = "#fffb";
    for (const [x, y] of this.#view.route.slice(1).map(at)) pen.fillRect(x - 2, y - 2, 4, 4);

    Object.assign(pen, { strokeStyle: "#14112b", lineWidth: 3, lineJoin: "round" });
    const flags = session.contest?.flags ?? [];
    pen.globalAlpha = 0.45;
    for (const [side, { base }] of flags.entries()) drawEmblem(pen, side, ...at(base), scale * 0.7);
    pen.globalAlpha = 1;
    for (const runner of session.others()) {
      drawEmblem(pen, runner.side ?? 0, ...at(runner), 7);
      pen.stroke();
    }
    for (const [side, flag] of flags.entries()) {
      const place = session.placeOf(flag);
      if (!place) continue;
      pen.setTransform(1, 0, 0, 1, ...at(place));
      Object.assign(pen, { fillStyle: SIDES[side].colour, globalAlpha: flag.seen ? 1 : 0.4 });
      pen.stroke(PENNANT);
      pen.fill(PENNANT);
    }
    pen.globalAlpha = 1;
    pen.resetTransform();
    drawArrow(pen, ...at(body), body.yaw);
  }
}
