import { clockText, find, make } from "../../hall/dom.js";
import { gettext, interpolate, ngettext } from "../../hall/i18n.js";
import { HallOfFame } from "./fame.js";
import { enterPhase } from "./phases.js";

/** @import { Town } from "../game/town.js" */
/** @import { Outcome } from "../protocol.js" */

const SEEN_KEY = "dogs.seen";

/** Whether a run ended while this browser was not looking. @param {Outcome} outcome */
export function isUnseen({ run }) {
  return run.ending !== "finished" && localStorage.getItem(SEEN_KEY) !== run.id;
}

/** A run's score, why it ended, and how it compares. */
export class ResultScreen {
  /** The one that is shown. @type {Outcome | undefined} */
  outcome;
  #fame = new HallOfFame("result-fame");

  /** @param {Outcome} outcome @param {Town} town @param {string} reason if the dog was removed */
  async show(outcome, town, reason) {
    const { score, playTime, run } = outcome;
    this.outcome = outcome;
    localStorage.setItem(SEEN_KEY, run.id);
    const time = clockText(playTime * 1000);
    const title = interpolate(titleOf(outcome), { name: make("bdi", {}, run.playerName) });
    find("#result-title").replaceChildren(...title);
    find("#result-score").textContent = String(score);
    const verdict = find("#verdict");
    verdict.replaceChildren(ngettext("point in %(time)s", "points in %(time)s", score, { time }));
    find("#idle-note").hidden = run.ending !== "idle";
    find("#removal-note").textContent = reason;
    find("#removal-note").hidden = !reason;
    find("#private-note").hidden = !run.room;
    find("#again").hidden = run.ending === "closed";
    find("#result-fame").replaceChildren();
    enterPhase("result");
    const best = await this.#fame.show(town, run.dash, run);
    if (best === undefined || run.ending === "removed") return;
    verdict.append(make("strong", {}, compare(outcome, best)));
  }
}

/** @param {Outcome} outcome */
function titleOf({ run }) {
  if (run.ending === "closed") return gettext("This room has been closed");
  if (run.ending === "removed") return gettext("Your dog was taken out of the game");
  return gettext("Good dog, %(name)s!");
}

/** @param {Outcome} outcome @param {number} best of the player's other runs like it */
function compare({ score, run: { room } }, best) {
  if (score > best)
    return room ? gettext("Your best in this room yet!") : gettext("Your best here yet!");
  if (!best) return "";
  return room
    ? gettext("Your best in this room is %(best)s.", { best })
    : gettext("Your best here is %(best)s.", { best });
}
