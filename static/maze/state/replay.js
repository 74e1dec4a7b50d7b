// A stored round, which can be asked for any moment.

import { gettext } from "../../hall/i18n.js";
import { Grid } from "./grid.js";
import { blend, indexBefore } from "./poses.js";

/** @import { Point, Pose } from "./poses.js" */
/** @typedef {{id: number, name: string, bot: boolean}} Participant */
/** @typedef {Pose & Participant & {shielded: boolean}} RecordedRunner */
/** @typedef {{time: number, shooter: number, victim: number | null, start: Point, end: Point}} Shot */
/**
 * @typedef {["runner", number, number, string, boolean]
 *   | ["frame", number, number[][]]
 *   | ["beam", number, number, number | null, number[]]} Entry
 * @typedef {{version: number, maze: number[][], log: Entry[], durationMs: number,
 *   winner: number | null}} Stored
 */

const VERSION = 1;

export class Replay {
  /** @type {Map<number, Participant>} */
  participants = new Map();
  /** @type {Shot[]} */
  shots = [];
  /** @type {{time: number, rows: number[][]}[]} */
  #frames = [];

  /** @param {Stored} stored */
  constructor({ version, maze, log, durationMs, winner }) {
    if (version !== VERSION)
      throw new Error(gettext("This page cannot play version %(version)s replays.", { version }));
    this.grid = new Grid(maze);
    this.durationMs = durationMs;
    this.winner = winner;
    for (const entry of log) {
      if (entry[0] === "runner") {
        const [, , id, name, bot] = entry;
        this.participants.set(id, { id, name, bot });
      } else if (entry[0] === "frame") {
        this.#frames.push({ time: entry[1], rows: entry[2] });
      } else {
        const [, time, shooter, victim, ends] = entry;
        this.shots.push({ time, shooter, victim, start: pointIn(ends, 0), end: pointIn(ends, 3) });
      }
    }
  }

  /** Everyone who was in the maze at `time`. @param {number} time @returns {RecordedRunner[]} */
  at(time) {
    const index = Math.max(0, indexBefore(this.#frames, time));
    const [frame, next] = [this.#frames[index], this.#frames[index + 1]];
    const share = next ? Math.max(0, time - frame.time) / (next.time - frame.time || 1) : 0;
    return frame.rows.map((row) => {
      const later = next?.rows.find(([id]) => id === row[0]) ?? row;
      const participant = /** @type {Participant} */ (this.participants.get(row[0]));
      return {
        ...blend(poseIn(row), poseIn(later), share),
        ...participant,
        shielded: row[8] === 1,
      };
    });
  }

  /** The shots after `from`, up to and including `to`. @param {number} from @param {number} to */
  shotsBetween(from, to) {
    return this.shots.slice(indexBefore(this.shots, from) + 1, indexBefore(this.shots, to) + 1);
  }

  /** Who zapped whom in that span. @param {number} from @param {number} to */
  killsBetween(from, to) {
    return this.shotsBetween(from, to).flatMap(({ time, shooter, victim }) => {
      const [killer, killed] = [shooter, victim ?? -1].map((id) => this.participants.get(id));
      return killer && killed ? [{ time, killer, victim: killed }] : [];
    });
  }
}

/** @param {number[]} hundredths @param {number} at @returns {Point} */
const pointIn = (hundredths, at) => ({
  x: hundredths[at] / 100,
  y: hundredths[at + 1] / 100,
  z: hundredths[at + 2] / 100,
});

/** @param {number[]} row @returns {Pose} */
function poseIn(row) {
  const view = pointIn(row, 4);
  return { ...pointIn(row, 1), cx: view.x, cy: view.y, cz: view.z, state: row[7] };
}
