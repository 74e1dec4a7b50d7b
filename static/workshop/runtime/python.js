// The page's side of a worker. A bot may have taken the worker over, so it is trusted with nothing.
import { gettext } from "../../hall/i18n.js";

/** @import { Fault, Limits } from "../data.js" */

/** The page counts ticks and reads no clock, so time in which it stands still is not counted. */
const TICK_MS = 250;
/** For Python to stop by itself, and to say where, before its worker is ended. */
const GRACE_MS = 1000;

/** The browser's own stack is full, which Python does not survive. @type {Fault} */
const TOO_DEEP = {
  kind: "error",
  detail: "RecursionError: maximum recursion depth exceeded",
  advice: { slip: "recursion" },
};

/** A worker has hung or broken down, perhaps through its bot, and has been ended. */
export class PythonEnded extends Error {
  /** @param {Fault} fault @param {string} [cause] */
  constructor(fault, cause = fault.kind) {
    super(cause);
    this.fault = fault;
  }
}

/** It takes one order at a time. */
export class Python {
  #worker;
  /** Why it was ended, as a kind of fault. */
  #ending = "";
  /** @type {Limits} */
  #left = { turnMs: Infinity, trialMs: Infinity };

  /** @param {string} script */
  constructor(script) {
    this.#worker = new Worker(script, { type: "module" });
  }

  get isAlive() {
    return !this.#ending;
  }

  /** From now on, it is ended when one order, or all together, take longer. @param {Limits} limits */
  limit({ turnMs, trialMs }) {
    this.#left = { turnMs, trialMs };
  }

  /**
   * @param {string} order one of worker.js's
   * @param {unknown[]} given
   * @returns {Promise<any>} rejects with `PythonEnded`, or with an `Error` that is no bot's fault
   */
  order(order, given) {
    const limitMs = this.#left.turnMs;
    // The first tick may come before an answer that has only waited behind a busy page.
    let [timer, waitedMs] = [0, -TICK_MS];
    return new Promise((resolve, reject) => {
      /** @param {Fault} fault @param {string} [cause] */
      const fail = (fault, cause) => {
        this.end(fault.kind);
        reject(new PythonEnded(fault, cause));
      };
      if (this.#ending) return fail({ kind: this.#ending });
      this.#worker.onmessage = ({ data }) => {
        this.#worker.onmessage = null;
        if (data?.lacksMemory) {
          this.end();
          reject(new Error(gettext("This computer is short of memory. Close some other tabs.")));
        } else if (Number.isInteger(data?.tooDeepAt)) {
          fail({ ...TOO_DEEP, line: data.tooDeepAt });
        } else if (typeof data?.error === "string") {
          fail({ kind: "stopped" }, data.error);
        } else {
          this.#charge(Math.max(0, waitedMs, Number(data?.spentMs) || 0));
          resolve(data?.result);
        }
      };
      this.#worker.onerror = (event) => {
        event.preventDefault();
        fail({ kind: "stopped" }, event.message);
      };
      timer = setInterval(() => {
        waitedMs += TICK_MS;
        if (waitedMs >= limitMs + GRACE_MS) fail({ kind: "tooSlow" });
      }, TICK_MS);
      this.#worker.postMessage({ order, given, limitMs });
    }).finally(() => clearInterval(timer));
  }

  /** Calls a method of the object that `create` made, which runs no bot. @param {unknown[]} call */
  async ask(...call) {
    return JSON.parse(await this.order("call", call));
  }

  /** @param {string} [kind] of the fault with which later orders fail */
  end(kind = "stopped") {
    this.#ending ||= kind;
    this.#worker.terminate();
  }

  /** @param {number} spentMs on one order */
  #charge(spentMs) {
    this.#left.trialMs -= spentMs;
    if (spentMs >= this.#left.turnMs) this.end("tooSlow");
    else if (this.#left.trialMs < 0) this.end("outOfTime");
  }
}
