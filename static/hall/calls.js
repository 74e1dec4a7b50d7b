// Takes a player from any page to a game that an event has begun for them. It does so once for
// each game, and asks first if they are in another. After that a banner leads there.
// A page to which their class is called is reached the same way, but never interrupts a game.
import { confirmAction } from "./confirm.js";
import { followDesk } from "./desk.js";
import { find, make } from "./dom.js";
import { gettext } from "./i18n.js";
import { openSocket } from "./socket.js";

/**
 * @typedef {object} Call
 * @property {string} id
 * @property {string} url
 * @property {string} label such as "Round 2"
 * @property {string} title of the event
 * @property {string} code of the event
 * @property {number} entrant
 * @property {boolean} isBusy as a page of this player has reported
 *
 * @typedef {{ id: string, url: string, label: string, action: string }} ClassCall
 *
 * @typedef {object} Calls
 * @property {Call[]} calls
 * @property {ClassCall[]} [toClass]
 * @property {string | null} otherGame
 * @property {{ script: string }} [focus]
 */

const ANSWERED_KEY = "hall.answeredCalls";
/** The address of the game that a call took the player from. */
const LEFT_KEY = "hall.leftGame";

/** @type {Calls} */
let latest = { calls: [], otherGame: null };
/** The question that is open. @type {{ id: string, withdrawn: AbortController } | undefined} */
let asking;
let isLeaving = false;

/** The first of several reasons to leave wins. @param {() => void} navigate */
export function leavePage(navigate) {
  if (!isLeaving) navigate();
  isLeaving = true;
}

/** @param {{ path?: string, query?: Record<string, string> }} [also] what else the socket follows */
export function followCalls({ path = "/events/socket.io/", query } = {}) {
  const socket = openSocket({ path, query: { ...query, calls: "1" } }, () => drawBanner([]));
  /** @param {Call} call @param {boolean} isBusy */
  const report = (call, isBusy) =>
    call.isBusy === isBusy || socket.emit("busy", call.entrant, isBusy);
  socket.on("calls", (/** @type {Calls} */ calls) => {
    latest = calls;
    // A call that comes again, as after a removal was undone, is a new one.
    const ids = [...calls.calls, ...(calls.toClass ?? [])].map(({ id }) => id);
    storeAnswered(ids.filter((id) => readAnswered().includes(id)));
    respond(report);
    // Only a page that meets a focus loads the script for it.
    const script = calls.focus?.script ?? document.getElementById("focus-notice")?.dataset.script;
    if (script) void import(script).then(({ followFocus }) => followFocus(latest.focus));
  });
  document.addEventListener("visibilitychange", () => respond(report));
  addEventListener("pageshow", () => (isLeaving = false));
  followDesk(socket);
  return socket;
}

/** @param {(call: Call, isBusy: boolean) => unknown} report */
function respond(report) {
  const { calls, toClass = [], otherGame } = latest;
  if (!calls.some(({ id }) => id === asking?.id)) asking?.withdrawn.abort();
  for (const call of calls.filter(isHere)) {
    answer(call);
    if (!document.hidden) report(call, false);
  }
  const elsewhere = calls.filter((call) => !isHere(call));
  const links = elsewhere.map((call) =>
    link(call.url, `${call.title} · ${call.label}`, gettext("Go to your game")),
  );
  for (const call of toClass) {
    if (isHere(call)) answer(call);
    else links.push(link(call.url, call.label, call.action));
  }
  if (otherGame && [...calls, ...toClass].some(isHere)) sessionStorage.setItem(LEFT_KEY, otherGame);
  if (otherGame && otherGame === sessionStorage.getItem(LEFT_KEY) && !isAt(otherGame)) {
    links.push(
      link(otherGame, gettext("Your other game is still running."), gettext("Back to it")),
    );
  }
  drawBanner(links);

  const classCall = toClass.find(isUnanswered);
  if (classCall && !document.hidden) (isInAnyGame() ? answer : go)(classCall);

  const call = elsewhere.find(isUnanswered);
  if (!call || asking) return;
  // A hidden tab waits until it is shown, since it would take the seat from one that is in use.
  if (document.hidden) document.title = gettext("%(game)s has started!", { game: call.label });
  else if (!isInAnotherGame(call)) go(call);
  else void ask(call, report);
}

/** @param {Call} call @param {(call: Call, isBusy: boolean) => unknown} report */
async function ask(call, report) {
  asking = { id: call.id, withdrawn: new AbortController() };
  report(call, true);
  const isAgreed = await confirmAction({
    question: gettext("%(game)s has started!", { game: `${call.title} · ${call.label}` }),
    detail: gettext("You are in another game, which goes on without you. Leave it now?"),
    action: gettext("Go to the new game"),
    signal: asking.withdrawn.signal,
  });
  asking = undefined;
  if (isAgreed) go(call);
  else answer(call);
}

/** A game's page sets `data-playing` on the body while leaving would cost the player something. */
function isInAnotherGame(/** @type {Call} */ { code }) {
  const isSameEvent = find("#event-banner").dataset.code === code;
  const isOtherEventsGame = latest.calls.some((call) => call.code !== code && isHere(call));
  const isPlaying = "playing" in document.body.dataset && !isSameEvent;
  return Boolean(latest.otherGame) || isOtherEventsGame || isPlaying;
}

function isInAnyGame() {
  const isInStage = "code" in find("#event-banner").dataset;
  const isPlaying = "playing" in document.body.dataset;
  return isInStage || isPlaying || Boolean(latest.otherGame) || latest.calls.length > 0;
}

/** @param {Call | ClassCall} call */
function isUnanswered({ id }) {
  return !readAnswered().includes(id);
}

/** @param {Call | ClassCall} call */
function isHere({ id, url }) {
  const stage = new URLSearchParams(location.search).get("night");
  return id === stage || isAt(url);
}

/** @param {string} url */
function isAt(url) {
  return new URL(url, location.href).pathname === location.pathname;
}

/** @param {Call | ClassCall} call */
function go(call) {
  leavePage(() => {
    answer(call);
    location.assign(call.url);
  });
}

/** @param {Call | ClassCall} call */
function answer({ id }) {
  storeAnswered([...new Set([...readAnswered(), id])]);
}

/** @returns {string[]} */
function readAnswered() {
  return JSON.parse(localStorage.getItem(ANSWERED_KEY) ?? "[]");
}

/** @param {string[]} ids */
function storeAnswered(ids) {
  if (ids.length) localStorage.setItem(ANSWERED_KEY, JSON.stringify(ids));
  else localStorage.removeItem(ANSWERED_KEY);
}

/** @param {string} href @param {string} about @param {string} action */
function link(href, about, action) {
  return make("a", { href }, make("bdi", {}, about), make("u", {}, action));
}

/** @param {HTMLElement[]} links */
function drawBanner(links) {
  find("#event-banner").replaceChildren(...links);
}
