// The replay viewer: stored games in their own scene, with who played and how it ended.
import { find, make, pageData, prefersReducedMotion } from "../hall/dom.js";
import { formatNumber, gettext, interpolate } from "../hall/i18n.js";
import { fetchAnswer, Refusal } from "../hall/orders.js";
import { emblem, SIDES } from "../hall/teams/sides.js";
import { seatNames, winnerOf } from "./outcomes.js";
import { Playback } from "./playback.js";

/** @import { Failure, GameOutcome, MatchReplay, Viewing } from "./data.js" */

/** @type {Viewing} */
const viewing = pageData("viewing");

/** @param {Playback} playback @param {MatchReplay} replay @param {number} index */
function showGame(playback, { mode, setup, games }, index) {
  const game = games[index];
  const { teamSize, goal } = viewing.modes[mode];
  const bots = viewing.bots ?? game.bots;
  const seats = viewing.seats ?? seatNames(bots, teamSize);
  const perSide = seats.length / 2;
  const sides = SIDES.map((_, side) =>
    viewing.seats ? seats.slice(side * perSide, (side + 1) * perSide) : [bots[side]],
  );
  const outcome = { ...game.outcome, failures: viewing.failures ?? game.outcome.failures };
  const hasTeams = mode !== "classic";
  showVerdict(outcome, viewing.seats ? SIDES.map(({ name }) => name) : bots);
  find("#sides").replaceChildren(
    ...sides.map((names, side) => describeSide(side, names, outcome, hasTeams)),
  );
  find("#goal").textContent = goal;
  try {
    playback.load(setup, game.frames, seats, viewing.ownSide * perSide);
    playback.isPlaying = !prefersReducedMotion();
  } catch (error) {
    showDamage(error);
  }
}

/** @param {GameOutcome} outcome @param {string[]} names by side */
function showVerdict(outcome, names) {
  const winner = winnerOf(outcome);
  const words =
    winner === null
      ? [gettext("A draw!")]
      : interpolate(gettext("%(name)s wins!"), { name: make("bdi", {}, names[winner]) });
  find("#verdict").replaceChildren(...words);
}

/** @param {number} side @param {string[]} names @param {GameOutcome} outcome @param {boolean} hasTeams */
function describeSide(side, names, { scores, failures }, hasTeams) {
  const listed = names.flatMap((name) => [", ", make("bdi", {}, name)]).slice(1);
  const score = formatNumber(scores[side], Number.isInteger(scores[side]) ? 0 : 1);
  const team = hasTeams ? make("span", { className: "team" }, emblem(side), SIDES[side].name) : "";
  const failure = failures[side];
  const item = make(
    "li",
    {},
    make("p", {}, team, make("span", {}, ...listed), make("b", {}, score)),
    ...(failure ? describeFailure(failure, viewing.lines[side]) : []),
  );
  if (hasTeams) item.dataset.side = String(side);
  return item;
}

/** @param {Failure} failure @param {string} code the line's text, if the reader may see it */
function describeFailure({ turn, fault: { kind, line, detail } }, code) {
  const values = { turn, line: line ?? 0, reason: viewing.faultNames[kind] };
  const sentence = line
    ? gettext("Failed in turn %(turn)s, in line %(line)s: %(reason)s", values)
    : gettext("Failed in turn %(turn)s: %(reason)s", values);
  const evidence = [code, detail].filter(Boolean).join("\n");
  return [
    make("p", { className: "bad" }, sentence),
    evidence ? make("pre", { lang: "en", dir: "ltr", tabIndex: 0 }, evidence) : "",
  ];
}

/** @param {Playback} playback @param {MatchReplay} replay */
function offerGames(playback, replay) {
  const choices = replay.games.map(({ seed }, index) => {
    const onchange = () => showGame(playback, replay, index);
    const radio = make("input", { type: "radio", name: "game", checked: !index, onchange });
    const label = gettext("Game %(number)s, seed %(seed)s", { number: index + 1, seed });
    return make("label", {}, radio, label);
  });
  find("#games").replaceChildren(...choices);
  find("#games").hidden = choices.length < 2;
}

/** @param {unknown} error */
function showDamage(error) {
  console.warn(error);
  showProblem(gettext("This replay is damaged: the game cannot draw it."));
}

/** @param {string} message */
function showProblem(message) {
  find("#replay-problem").textContent = message;
}

async function start() {
  /** @type {[MatchReplay, import("./game.js").Game]} */
  const [replay, game] = await Promise.all([
    typeof viewing.replay === "string" ? fetchAnswer(viewing.replay) : viewing.replay,
    import(viewing.script),
  ]);
  const scene = await game.createScene(find("#scene"), replay.mode);
  if (!scene) showProblem(gettext("This browser has no WebGL 2, so it shows only the result."));
  const playback = new Playback(scene, replay.turnMs);
  playback.onError = showDamage;
  offerGames(playback, replay);
  showGame(playback, replay, 0);
}

await start().catch((error) => {
  console.warn(error);
  find("#verdict").hidden = true;
  showProblem(
    error instanceof Refusal
      ? error.message
      : gettext("That did not work. Reload the page and try again."),
  );
});
