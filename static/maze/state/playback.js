// Where in a replay the viewer is, and whose eyes they have.

import { CELL, EYE_HEIGHT } from "./grid.js";
import { clamp, pitchOf, viewAt, yawOf } from "./poses.js";

/** @import { Pose } from "./poses.js" */
/** @import { Replay, RecordedRunner } from "./replay.js" */

/** A tab that was hidden goes on from where it was. */
const LONGEST_FRAME_MS = 500;

export class Playback {
  time = 0;
  speed = 1;
  isPlaying = true;
  /** The viewer has hold of the scrubber. */
  isHeld = false;
  #glance = { yaw: 0, pitch: 0 };

  /** @param {Replay} replay */
  constructor(replay) {
    this.replay = replay;
    /** A runner's id, or null for the view from above. */
    this.followed = replay.winner;
  }

  /** Where a headset waits while its runner is not in the maze. @returns {Pose} */
  get startingEye() {
    const { row, column } = this.replay.grid.start;
    return { x: column * CELL, y: EYE_HEIGHT, z: row * CELL, ...viewAt(0, 0), state: 0 };
  }

  /** @param {number | null} id */
  follow(id) {
    this.followed = id;
    this.#glance = { yaw: 0, pitch: 0 };
  }

  /** Looks away from where the runner looked. @param {number} left @param {number} up */
  glance(left, up) {
    this.#glance = { yaw: this.#glance.yaw + left, pitch: clamp(this.#glance.pitch + up, -1, 1) };
  }

  restart() {
    this.time = 0;
    this.isPlaying = true;
  }

  toggle() {
    if (this.time >= this.replay.durationMs) this.restart();
    else this.isPlaying = !this.isPlaying;
  }

  /** @param {number} elapsedMs @returns the shots on the way */
  advance(elapsedMs) {
    if (!this.isPlaying || this.isHeld) return [];
    const { durationMs } = this.replay;
    const from = this.time;
    this.time = Math.min(durationMs, from + Math.min(elapsedMs, LONGEST_FRAME_MS) * this.speed);
    this.isPlaying = this.time < durationMs;
    return this.replay.shotsBetween(from, this.time);
  }

  /** Nothing while the followed runner is dead or absent.
   * @param {RecordedRunner[]} runners @returns {Pose | undefined} */
  eyeAmong(runners) {
    const runner = runners.find(({ id }) => id === this.followed);
    if (!runner) return undefined;
    const pitch = clamp(pitchOf(runner) + this.#glance.pitch, -1.5, 1.5);
    return { ...runner, ...viewAt(yawOf(runner) + this.#glance.yaw, pitch) };
  }
}
