// Plays a league in its organiser's browser. Each score is stored as it comes, so it can resume.
import { find, make, pageData } from "../hall/dom.js";
import { send } from "../hall/events/drawing.js";
import { setup } from "../hall/events/state.js";
import { gettext, interpolate } from "../hall/i18n.js";
import { IsolatedBot, playGames } from "./runtime/match.js";
import { inLanes, Runtime } from "./runtime/runtime.js";

/** @import { Schedule } from "./data.js" */
/** @import { Python } from "./runtime/python.js" */

const TRIALS_IN_STEP = 10;

/** @type {Schedule} */
const schedule = pageData("schedule");
const runtime = new Runtime();
const status = find("#now-playing");
const { round } = setup.state;
/** By lane. @type {Python[]} */
const referees = [];
/** @type {Set<Schedule["bots"][number]>} */
const playing = new Set();

/** @param {Schedule["bots"][number]} entrant @param {number} lane */
async function playEntry(entrant, lane) {
  referees[lane] ??= await runtime.startForGame();
  const bot = new IsolatedBot(runtime, entrant.source);
  showPlaying(playing.add(entrant));
  const waiting = [...entrant.trials];
  while (waiting.length) {
    const trials = waiting.splice(0, TRIALS_IN_STEP);
    const plans = trials.map((trial) => {
      const { map, seed } = schedule.trials[trial];
      return { setup: schedule.setups[map], seed, players: [0] };
    });
    for await (const { outcome } of playGames(runtime, referees[lane], [bot], plans)) {
      const [points, fault] = [outcome.scores[0], outcome.failures[0]?.fault.kind ?? ""];
      const trial = Number(trials.shift());
      await send({ round, entry: entrant.entry, trial, points, fault }, "scores");
    }
  }
  bot.end();
  playing.delete(entrant);
}

/** @param {Iterable<{ name: string }>} bots */
function showPlaying(bots) {
  const listed = [...bots].flatMap(({ name }) => [", ", make("bdi", {}, name)]).slice(1);
  const names = make("span", {}, ...listed);
  status.replaceChildren(...interpolate(gettext("Now playing: %(names)s"), { names }));
}

try {
  await inLanes(schedule.bots, playEntry);
  await send({ action: "played", round });
  // A bot that was let back in meanwhile is not on this page's schedule.
  if (schedule.bots.length) location.replace(setup.url);
} catch (error) {
  const reason = /** @type {Error} */ (error).message;
  status.textContent = gettext("The league has paused. Reload to go on. %(reason)s", { reason });
}
