// What a tournament adds to an event's state, and how to read it.

/**
 * @typedef {object} Seeded
 * @property {number} number
 * @property {number | null} place
 * @property {number | null} rating
 * @property {"playing" | "withdrawn" | "removed" | "gone"} status
 * @property {number[]} byes
 * @property {number[]} tieBreaks
 * @property {string[]} cells a Keizer has only the latest round's
 * @property {number} value only in a Keizer
 * @property {[number, number, number]} tally a Keizer's wins, draws and losses
 *
 * @typedef {import("../../hall/events/state.js").Standing & Seeded} Standing
 * @typedef {{ id: number, number: number, white: number, black: number | null, result: string, url: string | null }} Board
 * @typedef {{ number: number, day: string, version: string, boards: Board[] }} Round
 *
 * @typedef {object} Rounds
 * @property {Standing[]} standings
 * @property {number} totalRounds
 * @property {boolean} isNextRoundDue it begins by itself
 * @property {string[]} tieBreaks
 * @property {Round | null} round the latest that has begun
 * @property {Round | null} draft only for an organiser
 * @property {boolean} isDraftOutdated
 *
 * @typedef {Omit<import("../../hall/events/state.js").EventState, "standings"> & Rounds} TournamentState
 */

/** @param {Board} board */
export const isPending = ({ black, result }) => black !== null && !result;

/** @param {TournamentState} state */
export const pendingBoards = ({ round }) => round?.boards.filter(isPending) ?? [];

/** @param {TournamentState} state */
export const nextRound = ({ round }) => (round?.number ?? 0) + 1;

/** @param {TournamentState} state @param {number | null | undefined} id */
export const standingOf = ({ standings }, id) => standings.find((each) => each.id === id);

/** `2½`, `½` or `0`. @param {number} points */
export function pointsText(points) {
  const fraction = ["", "¼", "½", "¾"][(points % 1) * 4];
  return points < 1 && fraction ? fraction : `${Math.floor(points)}${fraction}`;
}

/** @param {string} result */
export const resultText = (result) => result.replaceAll("1/2", "½").replaceAll("-", "–");
