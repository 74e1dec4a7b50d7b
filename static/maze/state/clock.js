// Which moment of the server's time the screen shows.

import { clamp } from "./poses.js";

/** The server judges a shot at most this far back. */
const REWIND_LIMIT_MS = 250;
const REWIND_MARGIN_MS = 20;
/** Enough to have the report after the shown moment at hand. */
const SMOOTH_DELAY_MS = 110;
const PINGS_KEPT = 5;

export class ViewClock {
  /** Server time minus local time, by the updates that came quickest. */
  #offset = Number.NaN;
  #shownOffset = Number.NaN;
  #readAt = 0;
  /** @type {number[]} */
  #pings = [];

  /** The median of the latest round trips. */
  get pingMs() {
    return [...this.#pings].sort((a, b) => a - b)[this.#pings.length >> 1] ?? 0;
  }

  /** @param {number} roundTripMs */
  notePing(roundTripMs) {
    this.#pings = [...this.#pings.slice(1 - PINGS_KEPT), roundTripMs];
  }

  /** @param {number} serverTime @param {number} now */
  noteUpdate(serverTime, now) {
    const offset = serverTime - now;
    // Sinking slowly follows a link that has become slower, and clocks that drift.
    this.#offset = offset < this.#offset ? this.#offset + (offset - this.#offset) * 0.005 : offset;
  }

  /**
   * On a slow link the view gives up some of its delay, so that shots stay within the server's
   * limit. It glides to a new setting, because a jump would show as a stutter.
   * @param {number} now
   */
  viewTime(now) {
    const delay = clamp(REWIND_LIMIT_MS - REWIND_MARGIN_MS - this.pingMs, 0, SMOOTH_DELAY_MS);
    const gap = this.#offset - delay - this.#shownOffset;
    const most = (now - this.#readAt) * 0.1;
    this.#readAt = now;
    this.#shownOffset =
      Math.abs(gap) < 500 ? this.#shownOffset + clamp(gap, -most, most) : this.#offset - delay;
    return now + (this.#shownOffset || 0);
  }
}
