// Plays a head-to-head league in its organiser's browser. The hall pairs the bots wave by wave, and
// each game is stored as it comes, so it can resume.
import { send } from "../../hall/events/drawing.js";
import { setup } from "../../hall/events/state.js";
import { sendOrder } from "../../hall/orders.js";
import { houseName } from "../outcomes.js";
import { IsolatedBot, playGames } from "../runtime/match.js";
import { inLanes } from "../runtime/runtime.js";
import { LEAGUE_LANES, playOrPause, runtime, takeLane } from "./playing.js";

/** @import { Wave } from "../data.js" */

const { round } = setup.state;
/** The ids of the bots that could not play two games at once. @type {Set<number>} */
const needRoom = new Set();

/** @param {Wave} wave @param {Wave["pairings"][number]} pairing @param {number} lane */
async function playPairing(wave, { map, seed, games }, lane) {
  const names = games[0].bots.map((id) => (id < 0 ? houseName(-id) : wave.bots[id].name));
  const referee = await takeLane(lane, names);
  const ids = games[0].bots.filter((id) => id > 0);
  const bots = ids.map((id) =>
    Object.assign(new IsolatedBot(runtime, wave.bots[id].source), { needsRoom: needRoom.has(id) }),
  );
  const plans = games.map((game) => {
    const players = game.bots.map((id) => (id < 0 ? id : ids.indexOf(id)));
    return { setup: wave.setups[map], seed, players, records: true };
  });
  const waiting = games.map(({ id }) => id);
  try {
    for await (const played of playGames(runtime, referee, bots, plans)) {
      for (const json of played) {
        const seen = { round, game: Number(waiting.shift()) };
        await sendOrder(`${setup.url}game`, { seen, json });
      }
    }
  } finally {
    for (const [number, bot] of bots.entries()) {
      if (bot.needsRoom) needRoom.add(ids[number]);
      bot.end();
    }
  }
}

await playOrPause(async () => {
  for (;;) {
    /** @type {Wave} */
    const wave = await send({ round }, "wave");
    if (!wave.pairings.length) return;
    await inLanes(wave.pairings, (pairing, lane) => playPairing(wave, pairing, lane), LEAGUE_LANES);
  }
});
