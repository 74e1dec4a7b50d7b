// What the screen says at each moment of a round. Free of the DOM.

/** @import { Session } from "../state/session.js" */

/**
 * The banner between rounds; `count` is the countdown's number, or 0.
 * @param {Session} session @param {number} now
 * @returns {{kicker: string, title: string, note: string, count: number} | undefined}
 */
export function bannerOf({ ending, room, serverTime }, now) {
  if (room?.phase === "over") return { kicker: "", title: "This heat is over", note: "", count: 0 };
  if (room?.phase === "warmUp") {
    const count = Math.max(1, Math.ceil((room.phaseEndsAt - serverTime) / 1000));
    return { kicker: "Get ready", title: "First one out wins", note: "", count };
  }
  if (!ending) return undefined;
  const left = Math.max(1, Math.ceil((ending.since + ending.nextRoundInMs - now) / 1000));
  const isLast = room?.roundsLeft === 0;
  const outcome = `${ending.won ? "You" : ending.winner} escaped in ${(ending.durationMs / 1000).toFixed(1)} s`;
  return {
    kicker: ending.winner === null ? "Time is up" : left > 3 ? "Play of the game" : "",
    title: ending.winner === null ? "Nobody got out" : outcome,
    note: isLast ? "That was the last round" : `Next round starts in ${left} s`,
    count: left > 3 || isLast ? 0 : left,
  };
}

/** @param {Session} session @param {{name: string} | undefined} followed */
export function hintOf(session, followed) {
  if (session.role === "spectator") {
    if (followed) return `Through the eyes of ${followed.name}`;
    return session.room?.runners.length ? "" : "Nobody is running yet";
  }
  if (!session.canMove || !session.isShielded) return "";
  return session.hasLeftStart ? "Shielded: your beam is charging" : "Head for the green light!";
}
