// The big screen: a league's best bots in one trial.
import { find, make, pageData } from "../hall/dom.js";
import { gettext, interpolate } from "../hall/i18n.js";
import { seatNames } from "./outcomes.js";
import { Playback } from "./playback.js";
import { IsolatedBot, playGames } from "./runtime/match.js";
import { Runtime } from "./runtime/runtime.js";

/** @import { Final, GameOutcome } from "./data.js" */

/** @type {Final} */
const { setup, seed, bots } = pageData("final");
const names = bots.map(({ name }) => name);
const runtime = new Runtime();

/** A bot that has failed is behind any that has not. @param {GameOutcome} outcome */
function showResult({ scores, failures }) {
  const ranked = names.map((name, at) => ({ name, score: failures[at] ? -1 : scores[at] }));
  ranked.sort((one, other) => other.score - one.score);
  const [best, second] = ranked;
  const name = make("bdi", { className: "glow" }, best.name);
  const isDraw =
    best.score === second?.score || (runtime.data.mode === "classic" && best.score <= 0);
  const title = isDraw ? [gettext("A draw!")] : interpolate(gettext("%(name)s wins!"), { name });
  find("#curtain h1").replaceChildren(...title);
  const rows = ranked.map(({ name, score }) =>
    make("li", {}, make("bdi", {}, name), make("b", {}, score < 0 ? gettext("Failed") : score)),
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
const finalists = bots.flatMap(({ source, level }) =>
  level ? [] : new IsolatedBot(runtime, source),
);
const start = find("#start", HTMLButtonElement);

/** The whole trial is played before any of it is shown, since it may have to be played again. */
async function prepare() {
  const players = bots.map(({ level }, number) => (level ? -level : number));
  const plan = { setup, seed, players, records: true };
  for await (const [{ outcome, frames }] of playGames(runtime, referee, finalists, [plan])) {
    playback.load(setup, frames ?? [], seatNames(names, runtime.data.teamSize));
    playback.onEnd = () => showResult(outcome);
  }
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
