// What the editor, the viewer and the final all say of a game between two sides.
import { gettext } from "../hall/i18n.js";
import { leadingSide } from "../hall/teams/sides.js";

/** @import { GameOutcome } from "./data.js" */

/** As `Outcome.winner` in trials/match_replays.py. Null is a draw. @param {GameOutcome} outcome */
export function winnerOf({ scores, failures }) {
  return leadingSide(failures.some(Boolean) ? failures.map((each) => Number(!each)) : scores);
}

/** A name for each seat. @param {string[]} bots by side @param {number} teamSize */
export function seatNames(bots, teamSize) {
  if (teamSize === 1) return bots;
  return bots.flatMap((name) =>
    Array.from({ length: teamSize }, (_, member) => `${name} · ${member + 1}`),
  );
}

/** @param {number} level */
export function houseName(level) {
  return gettext("House %(level)s", { level });
}

/** @param {{ wins: number, draws: number, losses: number }} record */
export function recordText({ wins, draws, losses }) {
  return gettext("won %(wins)s, drew %(draws)s, lost %(losses)s", { wins, draws, losses });
}
