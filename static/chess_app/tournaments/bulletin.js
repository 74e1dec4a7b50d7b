// Follows a tournament. The server sends the whole bulletin at every change.
import { gettext, ngettext } from "../../hall/i18n.js";
import { openSocket } from "../../hall/socket.js";

/**
 * @typedef {object} Entry
 * @property {number} id
 * @property {string} name
 * @property {number | null} rating
 * @property {"playing" | "withdrawn" | "removed" | "gone"} status
 * @property {number[]} byes
 *
 * @typedef {Entry & { number: number, place: number, points: number, tieBreaks: number[], cells: string[] }} Standing
 * @typedef {{ id: number, number: number, white: number, black: number | null, result: string, url: string | null }} Board
 * @typedef {{ number: number, version: string, boards: Board[] }} Round
 *
 * @typedef {object} Bulletin
 * @property {boolean} over
 * @property {boolean} takesEntries
 * @property {number} totalRounds
 * @property {boolean} isNextRoundDue it begins by itself
 * @property {string[]} tieBreaks
 * @property {Standing[]} standings
 * @property {Entry[]} unlisted players who left with nothing on record
 * @property {Round | null} round the latest that has begun
 * @property {Round | null} draft
 * @property {boolean} isDraftOutdated
 *
 * @typedef {object} Setup
 * @property {string} url
 * @property {string} feedKey
 * @property {boolean} isInHall
 * @property {boolean} isRoundRobin
 * @property {boolean} isStage
 * @property {number} mostRounds
 * @property {Bulletin} bulletin
 * @property {number | null} [entry] the reader's own
 * @property {boolean} [isOrganiser]
 */

export const SOCKET_PATH = "/chess/tournaments/socket.io/";

/** @param {Setup} setup @param {(bulletin: Bulletin) => void} show is also called at once */
export function followTournament({ feedKey, bulletin }, show) {
  // The page says what has become of the tournament.
  const leave = () => location.reload();
  const socket = openSocket({ path: SOCKET_PATH, query: { key: feedKey } }, leave);
  socket.on("bulletin", show);
  socket.on("gone", leave);
  show(bulletin);
}

/** @param {Board} board */
export const isPending = ({ black, result }) => black !== null && !result;

/** @param {Bulletin} bulletin */
export const pendingBoards = ({ round }) => round?.boards.filter(isPending) ?? [];

/** @param {Bulletin} bulletin */
export const nextRound = ({ round }) => (round?.number ?? 0) + 1;

/** @param {Bulletin} bulletin @param {number | null | undefined} id */
export const standingOf = ({ standings }, id) => standings.find((each) => each.id === id);

/** `2½`, `½` or `0`. @param {number} points */
export function pointsText(points) {
  const fraction = ["", "¼", "½", "¾"][(points % 1) * 4];
  return points < 1 && fraction ? fraction : `${Math.floor(points)}${fraction}`;
}

/** @param {string} result */
export const resultText = (result) => result.replaceAll("1/2", "½").replaceAll("-", "–");

/** What is going on, in a line. @param {Bulletin} bulletin */
export function headline(bulletin) {
  const { over, round, totalRounds, isNextRoundDue, standings } = bulletin;
  const playing = pendingBoards(bulletin).length;
  const parts = { number: round?.number ?? 0, total: totalRounds };
  if (over) return gettext("The tournament is over.");
  if (playing) {
    return ngettext(
      "Round %(number)s of %(total)s: %(count)s board is playing.",
      "Round %(number)s of %(total)s: %(count)s boards are playing.",
      playing,
      parts,
    );
  }
  if (isNextRoundDue && standings.length > 1) {
    return gettext("Round %(number)s begins in a moment.", { number: nextRound(bulletin) });
  }
  if (round) return gettext("Round %(number)s of %(total)s is complete.", parts);
  return gettext("Waiting for players.");
}
