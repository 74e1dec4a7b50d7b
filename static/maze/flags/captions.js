// What the screen says in a game of flags. Free of the DOM.

import { gettext } from "../../hall/i18n.js";
import { SIDES } from "../../hall/teams/sides.js";

/** @import { Flag, FlagsSession } from "./session.js" */
/** @typedef {{what: "taken" | "dropped" | "returned" | "captured", flag: number}} FlagMove */

/** What the player should do now. @param {FlagsSession} session */
export function adviceFor(session) {
  const { flags, contest, serverTime } = session;
  if (!flags || session.teams?.phase !== "playing") return "";
  /** @param {number | null | undefined} time */
  const secondsTo = (time) => Math.max(1, Math.ceil(((time ?? 0) - serverTime) / 1000));
  if (session.role === "dead") {
    const seconds = secondsTo(session.standingOf(session.me?.id)?.returnsAt);
    return gettext("Zapped! Back at your base in %(seconds)s s", { seconds });
  }
  const { ours, theirs } = flags;
  if (session.isCarrying) {
    if (ours.state === "home") return gettext("You have their flag. Run home!");
    const seconds = secondsTo(contest?.standoffEndsAt);
    return gettext("Stay safe: you can score once your flag is home (%(seconds)s s)", { seconds });
  }
  if (ours.state === "carried") return gettext("Zap the thief who has your flag!");
  if (ours.state === "dropped") return gettext("Touch your flag to send it home!");
  return theirs.state === "carried"
    ? gettext("Guard the teammate who has their flag!")
    : gettext("Follow the arrows to their flag!");
}

/** For under a side's score. @param {Flag} flag */
export function noteOn({ state }) {
  return { home: "", carried: gettext("flag stolen"), dropped: gettext("flag dropped") }[state];
}

/** @param {FlagMove} move @returns {{text: string, side: number}} with the side that it is good for */
export function newsOf({ what, flag }) {
  const names = { owner: SIDES[flag].name, rival: SIDES[1 - flag].name };
  const text = {
    taken: gettext("%(rival)s has taken the flag!", names),
    dropped: gettext("%(rival)s has dropped the flag", names),
    returned: gettext("%(owner)s has its flag back", names),
    captured: gettext("%(rival)s scores!", names),
  }[what];
  return { text, side: what === "taken" || what === "captured" ? 1 - flag : flag };
}
