// The other runners, gliding between the server's updates.

import { blend, poseAt, STANDING } from "./poses.js";

/** @import { Pose, TimedPose } from "./poses.js" */
/** @typedef {Pose & {id: number, name: string}} Runner */

const REPORT_MS = 50;
/** A runner that has not changed for this long stood still; it was not just late. */
const STILL_MS = 150;
const LONGEST_GUESS_MS = 150;
const PACE_WINDOW_MS = 150;
const HISTORY_MS = 1000;
/** Averaging over this much time either side evens out reports that came unevenly. */
const SMOOTHING_MS = 20;
/** Further than anyone runs between two updates: a new life or a new round. */
const LEAP = 7;
const NUMBERS = /** @type {const} */ (["x", "y", "z", "cx", "cy", "cz", "state"]);

class Track {
  /** Runners report half as often as the server does, so only changes are kept. @type {TimedPose[]} */
  #changes = [];
  #confirmedAt = 0;
  name = "";

  /** @param {Runner} runner @param {number} time */
  add(runner, time) {
    const last = this.#changes.at(-1);
    this.name = runner.name;
    this.#confirmedAt = time;
    if (last && NUMBERS.every((key) => last[key] === runner[key])) return;
    if (!last || Math.hypot(runner.x - last.x, runner.z - last.z) > LEAP) this.#changes = [];
    else if (time - last.time > STILL_MS) this.#changes.push({ ...last, time: time - REPORT_MS });
    this.#changes.push({ ...runner, time });
    while (this.#changes[1]?.time < time - HISTORY_MS) this.#changes.shift();
  }

  /** @param {number} time */
  at(time) {
    return blend(this.#guess(time - SMOOTHING_MS), this.#guess(time + SMOOTHING_MS), 0.5);
  }

  /** Past the last report, a moving runner is taken to keep its pace. @param {number} time */
  #guess(time) {
    const last = this.#changes[this.#changes.length - 1];
    const isStill = last.state === STANDING || this.#confirmedAt - last.time > STILL_MS;
    if (time <= last.time || isStill) return poseAt(this.#changes, time);
    const earlier = poseAt(this.#changes, last.time - PACE_WINDOW_MS);
    const ahead = Math.min(time - last.time, LONGEST_GUESS_MS);
    const { x, z } = blend(earlier, last, 1 + ahead / PACE_WINDOW_MS);
    return { ...last, x, z };
  }
}

export class RemoteRunners {
  /** @type {Map<number, Track>} */
  #tracks = new Map();

  /** Whoever is missing from an update is gone. @param {Runner[]} runners @param {number} time */
  update(runners, time) {
    const before = this.#tracks;
    this.#tracks = new Map();
    for (const runner of runners) {
      const track = before.get(runner.id) ?? new Track();
      track.add(runner, time);
      this.#tracks.set(runner.id, track);
    }
  }

  /** @param {number} time the server's @returns {Runner[]} */
  at(time) {
    return Array.from(this.#tracks, ([id, track]) => ({ ...track.at(time), id, name: track.name }));
  }
}
