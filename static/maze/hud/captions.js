// What the screen says at each moment of a round. Free of the DOM.

import { formatNumber, gettext } from "../../hall/i18n.js";

/** @import { Session } from "../state/session.js" */

export const COUNTDOWN_S = 3;

/**
 * The banner between rounds; `count` is the countdown's number, or 0.
 * @param {Session} session @param {number} now
 * @returns {{kicker: string, title: string, note: string, count: number} | undefined}
 */
export function bannerOf({ ending, room, serverTime }, now) {
  if (room?.phase === "over") {
    return { kicker: "", title: gettext("This heat is over"), note: "", count: 0 };
  }
  if (room?.phase === "warmUp") {
    const count = Math.max(1, Math.ceil((room.phaseEndsAt - serverTime) / 1000));
    return { kicker: gettext("Get ready"), title: gettext("First one out wins"), note: "", count };
  }
  if (!ending) return undefined;
  const seconds = Math.max(1, Math.ceil((ending.since + ending.nextRoundInMs - now) / 1000));
  const isLast = room?.roundsLeft === 0;
  const kicker = seconds > COUNTDOWN_S ? gettext("Play of the game") : "";
  return {
    kicker: ending.winner === null ? gettext("Time is up") : kicker,
    title: outcomeOf(ending),
    note: isLast
      ? gettext("That was the last round")
      : gettext("Next round starts in %(seconds)s s", { seconds }),
    count: seconds > COUNTDOWN_S || isLast ? 0 : seconds,
  };
}

/** @param {{winner: string | null, durationMs: number, won?: boolean}} round */
export function outcomeOf({ winner, durationMs, won }) {
  if (winner === null) return gettext("Nobody got out");
  const seconds = formatNumber(durationMs / 1000, 1);
  return won
    ? gettext("You escaped in %(seconds)s s", { seconds })
    : gettext("%(name)s escaped in %(seconds)s s", { name: winner, seconds });
}

/** @param {Session} session @param {{name: string} | undefined} followed */
export function hintOf(session, followed) {
  if (session.role === "spectator") {
    if (followed) return gettext("Through the eyes of %(name)s", { name: followed.name });
    return session.room?.runners.length ? "" : gettext("Nobody is running yet");
  }
  if (!session.canMove || !session.isShielded) return "";
  return session.hasLeftStart
    ? gettext("Shielded: your beam is charging")
    : gettext("Head for the green light!");
}
