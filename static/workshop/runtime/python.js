// The page's side of a worker. A bot may have taken the worker over, so it is trusted with nothing.

/** @import { Fault } from "../data.js" */

/** A bot's time for one turn, and for all the turns of a trial. */
export const TURN_LIMIT_MS = 3000;
export const TRIAL_LIMIT_MS = 30_000;
/** For Python to stop by itself, and to say where, before its worker is ended. */
const GRACE_MS = 2000;

/** A worker has hung or broken down, and has been ended. */
export class PythonEnded extends Error {
  /** @param {"tooSlow" | "stopped"} kind @param {string} [cause] */
  constructor(kind, cause = kind) {
    super(cause);
    /** @type {Fault} */
    this.fault = { kind };
  }
}

/** It takes one order at a time. */
export class Python {
  isAlive = true;
  #worker;

  /** @param {string} script */
  constructor(script) {
    this.#worker = new Worker(script, { type: "module" });
  }

  /**
   * @param {string} order one of worker.js's
   * @param {unknown[]} given
   * @returns {Promise<any>} rejects with `PythonEnded`
   */
  order(order, given, limitMs = Infinity) {
    let timer = 0;
    return new Promise((resolve, reject) => {
      /** @param {ConstructorParameters<typeof PythonEnded>} why */
      const fail = (...why) => {
        this.end();
        reject(new PythonEnded(...why));
      };
      if (!this.isAlive) return fail("stopped");
      this.#worker.onmessage = ({ data }) => {
        this.#worker.onmessage = null;
        if (typeof data?.error === "string") fail("stopped", data.error);
        else resolve(data?.result);
      };
      this.#worker.onerror = (event) => {
        event.preventDefault();
        fail("stopped", event.message);
      };
      // In two steps, so that an answer which waited behind a busy page still gets in first.
      const giveGrace = () => {
        timer = setTimeout(() => fail("tooSlow"), GRACE_MS);
      };
      if (limitMs < Infinity) timer = setTimeout(giveGrace, limitMs);
      this.#worker.postMessage({ order, given, limitMs });
    }).finally(() => clearTimeout(timer));
  }

  /** Calls a method of the object that `create` made, which runs no bot. @param {unknown[]} call */
  async ask(...call) {
    return JSON.parse(await this.order("call", call));
  }

  end() {
    this.isAlive = false;
    this.#worker.terminate();
  }
}
