const MAX_DRIFT_MS = 600;
const SLEW = 0.1;

/** Estimates the session's game time from its messages. Small errors are corrected gradually. */
export class GameClock {
  #offset = 0;
  #target = 0;
  #readAt = 0;
  /** @type {number | undefined} */
  #stoppedAt = 0;

  /** @param {number} time @param {number} wallMs @param {boolean} runs */
  set(time, wallMs, runs) {
    this.#offset = this.#target = time - wallMs;
    this.#readAt = wallMs;
    this.#stoppedAt = runs ? undefined : time;
  }

  /** @param {number} time @param {number} wallMs */
  observe(time, wallMs) {
    if (this.#stoppedAt !== undefined) this.#stoppedAt = time;
    const sample = time - wallMs;
    // A message can be late but never early, so an early one counts for more.
    this.#target += (sample - this.#target) * (sample > this.#target ? 0.7 : 0.15);
  }

  /** @param {number} wallMs */
  read(wallMs) {
    if (this.#stoppedAt !== undefined) return this.#stoppedAt;
    const drift = this.#target - this.#offset;
    const step = Math.max(0, wallMs - this.#readAt) * SLEW;
    this.#offset += Math.abs(drift) > MAX_DRIFT_MS ? drift : Math.max(-step, Math.min(step, drift));
    this.#readAt = wallMs;
    return wallMs + this.#offset;
  }
}
