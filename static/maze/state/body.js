// The player's own runner. It moves in short steps, so neither its speed nor its path depends on
// the frame rate, and it reports where it is every 50 ms of the way.

import { EYE_HEIGHT } from "./grid.js";
import { clamp, JUMPING, pitchOf, RUNNING, STANDING, viewAt, yawOf } from "./poses.js";

/** @import { Grid } from "./grid.js" */
/** @import { Point, Pose, TimedPose } from "./poses.js" */
/** @typedef {{forward: number, right: number, jump: boolean}} Intent */

/** @type {Intent} */
export const STAND_STILL = { forward: 0, right: 0, jump: false };

const SPEED_PER_S = 6;
const CLEARANCE = 0.4;
const GRIP_MS = 60;
const JUMP_HEIGHT = 0.5;
const JUMP_MS = 520;
const STEP_MS = 10;
const REPORT_MS = 50;
/** Time lost beyond this, in a hidden tab or a hiccup, is not made up for. */
const LONGEST_FRAME_MS = 250;
const STEEPEST = Math.PI / 2 - 0.05;

export class Body {
  /** A share of full speed. */
  pace = 1;
  #grid;
  #velocity = { x: 0, z: 0 };
  #airborneMs = JUMP_MS;
  #untilReportMs = REPORT_MS;
  #movedAt;
  #placedAt;

  /** @param {Grid} grid @param {Pose} pose @param {number} now */
  constructor(grid, pose, now) {
    this.#grid = grid;
    this.#movedAt = this.#placedAt = now;
    this.x = pose.x;
    this.z = pose.z;
    this.yaw = yawOf(pose);
    this.pitch = pitchOf(pose);
  }

  get speed() {
    return Math.hypot(this.#velocity.x, this.#velocity.z);
  }

  /** @returns {Pose} */
  get pose() {
    const flight = this.#airborneMs / JUMP_MS;
    return {
      x: this.x,
      y: EYE_HEIGHT + 4 * JUMP_HEIGHT * flight * (1 - flight),
      z: this.z,
      ...viewAt(this.yaw, this.pitch),
      state: flight < 1 ? JUMPING : this.speed > 0.5 ? RUNNING : STANDING,
    };
  }

  /** @param {number} left @param {number} up both in radians */
  turn(left, up) {
    this.yaw += left;
    this.pitch = clamp(this.pitch + up, -STEEPEST, STEEPEST);
  }

  /**
   * Moves on to `now`.
   * @param {Intent} intent @param {number} now @returns {TimedPose[]} the updates to send
   */
  advance(intent, now) {
    const updates = [];
    let leftMs = Math.min(now - this.#movedAt, LONGEST_FRAME_MS);
    this.#movedAt = now;
    while (leftMs > 0) {
      const ms = Math.min(leftMs, STEP_MS, this.#untilReportMs);
      this.#step(intent, ms);
      leftMs -= ms;
      this.#untilReportMs -= ms;
      if (this.#untilReportMs <= 0) {
        this.#untilReportMs = REPORT_MS;
        updates.push({ time: now - leftMs, ...this.pose });
      }
    }
    return updates;
  }

  /**
   * Obeys a correction, unless it answers an update that was sent before the last one was obeyed.
   * @param {Point & {time: number}} correction
   */
  correct({ x, z, time }) {
    if (time <= this.#placedAt) return;
    this.#placedAt = this.#movedAt;
    this.#velocity = { x: 0, z: 0 };
    this.x = x;
    this.z = z;
  }

  /** @param {Intent} intent @param {number} ms */
  #step({ forward, right, jump }, ms) {
    if (jump && this.#airborneMs >= JUMP_MS) this.#airborneMs = 0;
    this.#airborneMs = Math.min(JUMP_MS, this.#airborneMs + ms);

    const pace = (SPEED_PER_S * this.pace) / Math.max(1, Math.hypot(forward, right));
    const [sin, cos] = [Math.sin(this.yaw), Math.cos(this.yaw)];
    const grip = 1 - Math.exp(-ms / GRIP_MS);
    const velocity = this.#velocity;
    velocity.x += ((right * cos - forward * sin) * pace - velocity.x) * grip;
    velocity.z += ((-right * sin - forward * cos) * pace - velocity.z) * grip;

    const [x, z] = [this.x + (velocity.x * ms) / 1000, this.z + (velocity.z * ms) / 1000];
    Object.assign(this, this.#grid.keepClear(x, z, CLEARANCE));
  }
}
