// The one notice for a stalled or lost network. Sockets and requests report to it.
import { find } from "./dom.js";
import { Heartbeat } from "./heartbeat.js";
import { gettext } from "./i18n.js";
import { raiseNotices } from "./messages.js";

/** A file, so that the answer costs the server next to nothing. */
const PROBE_URL = import.meta.resolve("./logo.svg");
const PROBE_TIMEOUT_MS = 4000;
const PROBE_AGAIN_MS = 1000;

/** Who cannot reach the server, and why not. @type {Map<object, string>} */
const cutOff = new Map();
let shownText = "";

/**
 * The notice shows for as long as any source cannot reach the server.
 * @param {object} source a socket, a request: whatever is reporting
 * @param {boolean} isReachable
 * @param {string} [reason] where it is not the network that fails, but a part of the hall
 */
export function reportNetwork(source, isReachable, reason = "") {
  if (isReachable) cutOff.delete(source);
  else cutOff.set(source, reason);
  const explained = [...cutOff.values()].find(Boolean);
  const text = cutOff.size ? (explained ?? gettext("No connection. Trying again…")) : "";
  if (text === shownText) return;
  shownText = text;
  find("#network-notice").textContent = text;
  raiseNotices();
}

let watchers = 0;
let isProbing = false;
const heartbeat = new Heartbeat(probe, () => reportNetwork(heartbeat, false));

async function probe() {
  if (isProbing) return;
  isProbing = true;
  while (watchers > 0 && !(await isAnswered())) {
    await new Promise((resolve) => setTimeout(resolve, PROBE_AGAIN_MS));
  }
  isProbing = false;
  heartbeat.hear();
  reportNetwork(heartbeat, true);
}

function isAnswered() {
  const signal = AbortSignal.timeout(PROBE_TIMEOUT_MS);
  return fetch(PROBE_URL, { method: "HEAD", cache: "no-store", signal }).then(
    (response) => response.ok,
    () => false,
  );
}

/**
 * Keeps checking that the server can be reached, where no socket does: during a slow request, or
 * while a clock runs.
 * @returns {() => void} stops this watch
 */
export function watchNetwork() {
  if (watchers++ === 0) heartbeat.start();
  let isWatching = true;
  return () => {
    if (isWatching && --watchers === 0) {
      heartbeat.stop();
      reportNetwork(heartbeat, true);
    }
    isWatching = false;
  };
}
