// Plays a pupil's pass again in their teacher's browser. As in a league, the bot has a worker to
// itself, so it cannot reach the referee who measures it.
import { make } from "../hall/dom.js";
import { gettext } from "../hall/i18n.js";
import { judge, plansOf } from "./judging.js";
import { IsolatedBot, playGames } from "./runtime/match.js";
import { Runtime } from "./runtime/runtime.js";

/** @import { Check, RuntimeData } from "./data.js" */
/** @import { Python } from "./runtime/python.js" */

/** @typedef {{ runtime: Runtime, idleReferees: Python[] }} Arena */

/** By simulation. @type {Map<string, Arena>} */
const arenas = new Map();

/**
 * The script of a lesson's `Evidence`: see gamehall/games/tasks.py.
 * @param {{ runtime: RuntimeData, lesson: Check, source: string, harderSource: string }} pass
 * @param {HTMLElement} notices
 */
export async function check({ runtime, lesson, source, harderSource }, notices) {
  if (!arenas.size) notices.append(loadingPanel());
  const arena = arenas.get(runtime.simulation) ?? {
    runtime: new Runtime(runtime),
    idleReferees: [],
  };
  arenas.set(runtime.simulation, arena);

  const verdict = await play(arena, lesson, source);
  if (!verdict?.isReached || !harderSource) return { isDone: Boolean(verdict?.isReached) };
  const best = harderSource === source ? verdict : await play(arena, lesson, harderSource);
  return { isDone: true, hasStar: Boolean(best?.harder?.isReached) };
}

/** Null as soon as the bot fails in a trial. @param {Arena} arena @param {Check} lesson @param {string} source */
async function play({ runtime, idleReferees }, lesson, source) {
  const referee = idleReferees.pop() ?? (await runtime.startForGame());
  const bot = new IsolatedBot(runtime, source);
  const outcomes = [];
  try {
    for await (const played of playGames(runtime, referee, [bot], plansOf(lesson))) {
      outcomes.push(...played.map(({ outcome }) => outcome));
      if (outcomes.some(({ failures }) => failures.some(Boolean))) return null;
    }
    return judge(lesson, outcomes);
  } finally {
    bot.end();
    if (referee.isAlive) idleReferees.push(referee);
  }
}

/** The parts of workshop/loading.html that a `Runtime` writes to. */
function loadingPanel() {
  const text = gettext("Fetching Python. This is needed only once…");
  return make(
    "div",
    { id: "loading", className: "row" },
    make("p", { className: "muted" }, text),
    make("progress", { value: 0, ariaLabel: text }),
    make("button", { className: "small", hidden: true }, gettext("Try again")),
  );
}
