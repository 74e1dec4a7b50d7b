// Plays a classic league in its organiser's browser. Scores are stored as they come, so it can resume.
import { pageData } from "../../hall/dom.js";
import { send } from "../../hall/events/drawing.js";
import { setup } from "../../hall/events/state.js";
import { IsolatedBot, playGames } from "../runtime/match.js";
import { inLanes } from "../runtime/runtime.js";
import { LEAGUE_LANES, playOrPause, runtime, takeLane } from "./playing.js";

/** @import { Schedule } from "../data.js" */

const TRIALS_IN_STEP = 10;

/** @type {Schedule} */
const schedule = pageData("schedule");
const { round } = setup.state;

/** @param {Schedule["bots"][number]} entrant @param {number} lane */
async function playEntry(entrant, lane) {
  const referee = await takeLane(lane, [entrant.name]);
  const bot = new IsolatedBot(runtime, entrant.source);
  const waiting = [...entrant.trials];
  while (waiting.length) {
    const trials = waiting.splice(0, TRIALS_IN_STEP);
    const plans = trials.map((trial) => {
      const { map, seed } = schedule.trials[trial];
      return { setup: schedule.setups[map], seed, players: [0] };
    });
    for await (const played of playGames(runtime, referee, [bot], plans)) {
      const scores = played.map(({ outcome }) => ({
        trial: trials.shift(),
        points: outcome.scores[0],
        fault: outcome.failures[0]?.fault.kind,
      }));
      await send({ round, entry: entrant.entry, scores: JSON.stringify(scores) }, "scores");
    }
  }
  bot.end();
}

await playOrPause(async () => {
  await inLanes(schedule.bots, playEntry, LEAGUE_LANES);
  await send({ action: "played", round });
  // A bot that was let back in meanwhile is not on this page's schedule.
  if (schedule.bots.length) location.replace(setup.url);
});
