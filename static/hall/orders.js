// How a page asks the server for something: once, and again for as long as the network fails.

import { csrfToken } from "./dom.js";
import { gettext } from "./i18n.js";
import { reportNetwork, watchNetwork } from "./network.js";

const RETRY_MS = { first: 400, longest: 2000 };
const DEFAULT_TIMEOUT_MS = 15_000;
const OUTAGE_CODES = ["unavailable", "restarting"];
/** What a proxy answers while the hall is away. */
const OUTAGE_STATUSES = [502, 503, 504];

/**
 * @typedef {object} Patience
 * @property {number} [timeoutMs] how long one attempt may take
 * @property {AbortSignal} [signal] gives up, as when the answer is no longer wanted
 */

/** The server said no. `message` is for the reader, in their language. */
export class Refusal extends Error {
  /** @param {string} code @param {string} message @param {number} status */
  constructor(code, message, status) {
    super(message);
    this.code = code;
    this.status = status;
  }
}

/** The answers that are still to come, by order. @type {Map<string, Promise<any>>} */
const pending = new Map();

/**
 * POSTs an order. The same order, given again before it is answered, shares the first one's answer.
 *
 * An attempt whose answer was lost is sent again, so the server must be able to tell a repeat:
 * `seen` names the state that the order was meant for, and the server does nothing in any other.
 * @param {string} path
 * @param {object} [order]
 * @param {Record<string, string | number>} [order.seen] sent in the query
 * @param {Record<string, string> | string[][]} [order.fields] the body, as a form
 * @param {unknown} [order.json] the body, as JSON
 * @param {string | Blob} [order.text] the body, as it is
 * @param {Patience} [patience]
 * @returns {Promise<any>} the answer, parsed if it is JSON. Rejects with a `Refusal`.
 */
export function sendOrder(path, { seen = {}, fields, json, text } = {}, patience = {}) {
  const url = new URL(path, location.href);
  for (const [name, value] of Object.entries(seen)) url.searchParams.set(name, String(value));
  const body = fields ? new URLSearchParams(fields) : (text ?? JSON.stringify(json));
  const headers = {
    "X-CSRFToken": csrfToken(),
    ...(json !== undefined && { "Content-Type": "application/json" }),
  };
  const key = `${url} ${body}`;
  const earlier = pending.get(key);
  if (earlier) return earlier;
  const forget = () => pending.get(key) === answer && pending.delete(key);
  /** @type {Promise<any>} */
  const answer = request(url, { method: "POST", headers, body }, patience).finally(forget);
  // An order that was given up may still be waiting to retry, and has no answer to share.
  patience.signal?.addEventListener("abort", forget);
  pending.set(key, answer);
  return answer;
}

/**
 * GETs something, with the same retries and refusals as `sendOrder`.
 * @param {string} path
 * @param {Patience} [patience]
 * @returns {Promise<any>}
 */
export function fetchAnswer(path, patience = {}) {
  return request(new URL(path, location.href), { cache: "no-store" }, patience);
}

/** @param {URL} url @param {RequestInit} init @param {Patience} patience */
async function request(url, init, { timeoutMs = DEFAULT_TIMEOUT_MS, signal }) {
  const headers = { ...init.headers, Accept: "application/problem+json, */*;q=0.5" };
  const stopWatching = watchNetwork();
  try {
    for (let waitMs = RETRY_MS.first; ; waitMs = Math.min(2 * waitMs, RETRY_MS.longest)) {
      const reply = await attempt(url, { ...init, headers }, { timeoutMs, signal });
      signal?.throwIfAborted();
      if (reply?.ok) return reply.content;
      const refusal = reply && refusalOf(reply.status, reply.content);
      if (refusal && !OUTAGE_CODES.includes(refusal.code)) throw refusal;
      reportNetwork(url, false, refusal?.message);
      await new Promise((resolve) => setTimeout(resolve, waitMs * (0.5 + Math.random())));
    }
  } finally {
    stopWatching();
    reportNetwork(url, true);
  }
}

/**
 * Gives null if no whole answer came.
 * @param {URL} url @param {RequestInit} init @param {Patience} patience
 */
async function attempt(url, init, { timeoutMs, signal }) {
  // AbortSignal.any() would need Safari 17.4.
  const controller = new AbortController();
  const giveUp = () => controller.abort();
  const timer = setTimeout(giveUp, timeoutMs);
  signal?.addEventListener("abort", giveUp);
  try {
    signal?.throwIfAborted();
    const response = await fetch(url, { ...init, signal: controller.signal });
    const isJson = /[/+]json\b/.test(response.headers.get("Content-Type") ?? "");
    const content = await (isJson ? response.json() : response.text());
    return { ok: response.ok, status: response.status, content };
  } catch {
    return null;
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener("abort", giveUp);
  }
}

/**
 * @param {number} status
 * @param {{ code?: string, detail?: string, message?: string }} content a game's API says `message`
 */
function refusalOf(status, { code, detail, message }) {
  if (code) return new Refusal(code, detail ?? message ?? "", status);
  if (OUTAGE_STATUSES.includes(status)) return new Refusal("unavailable", "", status);
  return new Refusal(
    "failed",
    gettext("That did not work. Reload the page and try again."),
    status,
  );
}
