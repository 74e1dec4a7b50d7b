// Tells a quiet connection from a stalled one, by asking for a sign of life. No DOM.

const CHECK_EVERY_MS = 200;
const PROBE_AFTER_MS = 800;
const STALLED_AFTER_MS = 1500;

export class Heartbeat {
  #probe;
  #onStalled;
  #timer = 0;
  #heardAt = 0;
  /** When the probe that is still unanswered was sent. @type {number | undefined} */
  #probedAt;
  #isOverdue = false;

  /**
   * @param {() => void} probe asks the server for anything that will lead to `hear`
   * @param {() => void} onStalled called repeatedly, until the next `hear`
   */
  constructor(probe, onStalled) {
    this.#probe = probe;
    this.#onStalled = onStalled;
  }

  start() {
    this.stop();
    this.hear();
    this.#timer = setInterval(() => this.#check(), CHECK_EVERY_MS);
  }

  stop() {
    clearInterval(this.#timer);
  }

  /** Something has come from the server. */
  hear() {
    this.#heardAt = performance.now();
    this.#probedAt = undefined;
    this.#isOverdue = false;
  }

  #check() {
    const now = performance.now();
    if (this.#probedAt === undefined) {
      if (now - this.#heardAt < PROBE_AFTER_MS) return;
      this.#probedAt = now;
      this.#probe();
    } else if (this.#isOverdue) {
      this.#onStalled();
    } else {
      // It takes one more check: on a busy page, the answer may be queued right behind this one.
      this.#isOverdue = now - this.#probedAt >= STALLED_AFTER_MS - CHECK_EVERY_MS;
    }
  }
}
