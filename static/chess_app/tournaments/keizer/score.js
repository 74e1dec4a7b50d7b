// The dialog that adds up one player's Keizer score, round by round.
import { find, make } from "../../../hall/dom.js";
import { nameOf, patch } from "../../../hall/events/drawing.js";
import { setup } from "../../../hall/events/state.js";
import { gettext, interpolate, pgettext } from "../../../hall/i18n.js";
import { fetchAnswer, Refusal } from "../../../hall/orders.js";
import { playerName } from "../pairings.js";

/**
 * @typedef {{ number: number, day: string, outcome: string, opponent: string | null, share: number, value: number }} Earned
 * @typedef {{ own: number, rounds: Earned[], total: number }} Score `own`, `share` and `total` are in sixths.
 */

const SIXTHS = ["", "⅙", "⅓", "½", "⅔", "⅚"];
/** By a crosstable's letter. Any other is a missed round. @type {Record<string, string>} */
const OUTCOMES = {
  1: gettext("Won against %(name)s"),
  "=": gettext("Drew with %(name)s"),
  0: gettext("Lost to %(name)s"),
  "+": gettext("%(name)s did not come"),
  U: gettext("Had the bye"),
};

/** @type {import("../state.js").TournamentState} */
let state = setup.state;
let shown = 0;
let loads = 0;

/** @param {number} id the entry's */
export function openScore(id) {
  shown = id;
  find("#score-title").replaceChildren(nameOf(playerName(state, id)));
  find("#score-status").textContent = gettext("Loading…");
  find("#score-dialog tbody").replaceChildren();
  find("#score-dialog", HTMLDialogElement).showModal();
  void load();
}

/** An open dialog follows a corrected result. @param {typeof state} latest */
export function refreshScore(latest) {
  state = latest;
  if (find("#score-dialog", HTMLDialogElement).open) void load();
}

async function load() {
  const own = ++loads;
  try {
    const score = await fetchAnswer(`${setup.url}scores/${shown}.json`);
    if (own === loads) draw(score);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    if (own === loads) find("#score-status").textContent = error.message;
  }
}

/** @param {Score} score */
function draw({ own, rounds, total }) {
  find("#score-status").textContent = rounds.length
    ? gettext("A game counts with the opponent’s value, and any other round with your own.")
    : gettext("No score yet. It begins with the first round that they come to.");
  const rows = [
    row([pgettext("ladder", "Score")], "", total),
    row([gettext("Own value")], "", own),
    ...rounds.toReversed().map(roundRow),
  ];
  patch(find("#score-dialog tbody"), rounds.length ? rows : []);
}

/** @param {Earned} earned */
function roundRow({ number, day, outcome, opponent, share, value }) {
  const missed = share
    ? gettext("Not there")
    : gettext("Not there, more than three times in a row");
  const what = interpolate(OUTCOMES[outcome] ?? missed, { name: nameOf(opponent ?? "") });
  const when = make("small", {}, `${gettext("Round %(number)s", { number })} · ${day}`);
  const how = share % 6 ? `${SIXTHS[share]} × ${value} =` : "";
  return row([...what, when], how, share * value);
}

/** @param {(Node | string)[]} label @param {string} how @param {number} sixths */
function row(label, how, sixths) {
  const amount = `${Math.floor(sixths / 6) || ""}${SIXTHS[sixths % 6]}` || "0";
  return make(
    "tr",
    {},
    make("th", { scope: "row" }, ...label),
    make("td", { className: "number" }, make("span", { className: "muted" }, how), " ", amount),
  );
}
