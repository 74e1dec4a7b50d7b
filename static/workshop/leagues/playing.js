// What the organiser's browser does for either kind of league: it says who plays, or why nobody does.
import { find, make } from "../../hall/dom.js";
import { gettext, interpolate } from "../../hall/i18n.js";
import { LANES, Runtime } from "../runtime/runtime.js";

/** @import { Python } from "../runtime/python.js" */

/** A lane leaves its core idle while a message is on its way, so there is one more than cores. */
export const LEAGUE_LANES = LANES + 1;

export const runtime = new Runtime();
const status = find("#now-playing");
/** By lane. @type {Python[]} */
const referees = [];
/** By lane. @type {string[][]} */
const playing = [];

/** The lane's referee. @param {number} lane @param {string[]} names of the bots that play there now */
export async function takeLane(lane, names) {
  referees[lane] ??= await runtime.startForGame();
  playing[lane] = names;
  const listed = [...new Set(playing.flat())].flatMap((name) => [", ", make("bdi", {}, name)]);
  const all = make("span", {}, ...listed.slice(1));
  status.replaceChildren(...interpolate(gettext("Now playing: %(names)s"), { names: all }));
  return referees[lane];
}

/** A failure of this computer pauses the league, and is no bot's loss. @param {() => Promise<void>} play */
export async function playOrPause(play) {
  try {
    await play();
  } catch (error) {
    const reason = /** @type {Error} */ (error).message;
    status.textContent = gettext("The league has paused. Reload to go on. %(reason)s", { reason });
  }
}
