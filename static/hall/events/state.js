// Follows an event. The server sends its whole state at every change.
import { pageData } from "../dom.js";
import { openSocket } from "../socket.js";

/**
 * @typedef {"playing" | "withdrawn" | "removed"} Status
 * @typedef {{ id: number, name: string, place: number | null, points: number, note: string }} Standing
 * @typedef {{ id: number, name: string, status: Status, isGone: boolean, hasCome: boolean, isBusy: boolean }} Listed
 *
 * @typedef {object} EventState What every kind has. gamehall/events/live/state.py writes it.
 * @property {string} headline
 * @property {Standing[]} standings
 * @property {string | null} screen a page that shows the play
 * @property {boolean} over
 * @property {boolean} locked
 * @property {boolean} takesEntrants
 * @property {boolean} played
 * @property {{ name: string, url: string }[]} parts such as a night's tournament
 * @property {{ id: number, player: number | null, status: Status }[]} entrants
 * @property {Listed[]} [roster] only for an organiser
 *
 * @typedef {object} Setup
 * @property {string} code
 * @property {string} url
 * @property {any} state as the page was made
 * @property {number | null} [player] the reader
 * @property {boolean} [isOrganiser]
 * @property {boolean} [isModerator]
 * @property {boolean} [isPart] of another event, which decides who is in it
 */

/** @type {Setup} */
export const setup = pageData("setup");

/** @param {(state: any) => void} show is also called at once */
export function followEvent(show) {
  // The page that comes says what has become of the event, or of the reader.
  const leave = () => location.replace(location.pathname.replace(/join$/, "") + location.search);
  const socket = openSocket({ path: "/events/socket.io/", query: { room: setup.code } }, leave);
  socket.on("bulletin", show);
  socket.on("gone", () => (setup.isOrganiser ? location.replace("/") : leave()));
  show(setup.state);
}

/** The reader's entrant. @param {Pick<EventState, "entrants">} state */
export function ownEntrant({ entrants }) {
  return entrants.find(({ player }) => player && player === setup.player);
}
