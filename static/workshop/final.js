// The big screen: a league's best bots in one trial.
import { find, make, pageData } from "../hall/dom.js";
import { gettext, interpolate } from "../hall/i18n.js";
import { Playback } from "./playback.js";
import { IsolatedBot, playMatch } from "./runtime/match.js";
import { Runtime } from "./runtime/runtime.js";

/** @import { Final, Sight } from "./data.js" */

/** @type {Final} */
const { setup, seed, bots } = pageData("final");
const names = bots.map(({ name }) => name);
const runtime = new Runtime();

/** @param {Sight["seats"]} seats */
function showResult(seats) {
  const ranked = seats.map((seat, at) => ({ ...seat, name: names[at] }));
  ranked.sort((one, other) => other.score - one.score);
  const [best, second] = ranked;
  const name = make("bdi", { className: "glow" }, best.name);
  const isDraw = !best.score || best.score === second?.score;
  const title = isDraw ? [gettext("A draw!")] : interpolate(gettext("%(name)s wins!"), { name });
  find("#curtain h1").replaceChildren(...title);
  const rows = ranked.map(({ name, score, fault }) =>
    make("li", {}, make("bdi", {}, name), make("b", {}, fault ? gettext("Failed") : score)),
  );
  find("#finalists").replaceChildren(...rows);
  find("#start").textContent = gettext("Watch again");
  find("#curtain").hidden = false;
}

/** @type {import("./game.js").Game} */
const game = await import(runtime.data.script);
const scene = await game.createScene(find("#scene"), runtime.data.mode);
const playback = new Playback(scene, runtime.data.turnMs);
const referee = await runtime.startForGame();
const finalists = bots.map(({ source }) => new IsolatedBot(runtime, source));
const start = find("#start", HTMLButtonElement);

/** The whole trial is played before any of it is shown, since it may have to be played again. */
async function prepare() {
  const match = { setup, seed, records: true };
  const { seats, frames } = await playMatch(runtime, referee, finalists, match);
  const [first, ...rest] = frames.map((frame) => ({ frame }));
  playback.begin(setup, first, names);
  playback.add(rest);
  playback.complete();
  playback.onEnd = () => showResult(seats);
}

start.addEventListener("click", () => {
  find("#curtain").hidden = true;
  playback.seek(0);
  playback.isPlaying = true;
});

const status = make("p", { className: "muted", role: "status" });
start.before(status);
status.textContent = gettext("The bots are getting ready…");
try {
  await prepare();
  status.remove();
  start.disabled = false;
} catch (error) {
  const reason = /** @type {Error} */ (error).message;
  status.textContent = gettext("The final could not be played. Reload to try again. %(reason)s", {
    reason,
  });
}
for (const worker of [referee, ...finalists]) worker.end();
