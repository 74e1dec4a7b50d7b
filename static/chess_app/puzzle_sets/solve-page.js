// A set's puzzles one after another, with a button for each that shows how it went.
import { find, make, pageData } from "../../hall/dom.js";
import { gettext } from "../../hall/i18n.js";
import { fetchAnswer, Refusal } from "../../hall/orders.js";
import { onPress } from "../../hall/taps.js";
import { show } from "../puzzles/panel.js";
import { Solver } from "../puzzles/solver.js";

/** @typedef {{ id: number, fen: string, lastMove: string, outcome: string }} Listed */

/** @type {Record<string, string>} */
const OUTCOMES = pageData("outcomes");
/** @type {Listed[]} */
let puzzles = [];
let currentId = 0;
/** A teacher's tries have no outcome, so the page remembers them. @type {Set<number>} */
const finishedHere = new Set();

const solver = new Solver({ hear, ending });

/** @param {Listed} puzzle */
const isOver = ({ outcome }) => outcome !== "" && outcome !== "begun";

/** The next that is left to do, going round to the start. */
function nextLeft() {
  const at = puzzles.findIndex(({ id }) => id === currentId);
  const round = [...puzzles.slice(at + 1), ...puzzles.slice(0, at + 1)];
  return round.find((each) => !isOver(each) && !finishedHere.has(each.id));
}

/** @param {Listed} puzzle */
function begin(puzzle) {
  currentId = puzzle.id;
  showSteps();
  const again = gettext("You have done this one. Playing it again does not change your result.");
  solver.begin({ ...puzzle, path: `${puzzle.id}/step` }, isOver(puzzle) ? again : undefined);
}

/** @param {{ puzzles: Listed[] }} answer */
function hear(answer) {
  ({ puzzles } = answer);
  showSteps();
}

function ending() {
  finishedHere.add(currentId);
  if (nextLeft()) return { controls: ["next"] };
  return { title: gettext("That was the last one!"), controls: ["onward"] };
}

function showSteps() {
  const steps = find("#steps");
  while (steps.children.length > puzzles.length) steps.lastElementChild?.remove();
  for (const [at, { id, outcome }] of puzzles.entries()) {
    const step = steps.children[at] ?? steps.appendChild(makeStep(at));
    const name = gettext("Puzzle %(number)s", { number: at + 1 });
    step.setAttribute("aria-label", outcome ? `${name}: ${OUTCOMES[outcome]}` : name);
    step.setAttribute("aria-current", String(id === currentId));
    step.setAttribute("data-outcome", outcome);
  }
  const count = puzzles.length;
  const number = puzzles.findIndex(({ id }) => id === currentId) + 1;
  const solved = puzzles.filter(({ outcome }) => ["first", "later"].includes(outcome)).length;
  find("#place").textContent = number ? `· ${number}\u00a0/\u00a0${count}` : "";
  find("#counts").textContent = solved
    ? gettext("Solved: %(solved)s of %(count)s", { solved, count })
    : "";
}

/** @param {number} at */
function makeStep(at) {
  const onclick = () => puzzles[at].id !== currentId && begin(puzzles[at]);
  return make("button", { className: "outcome", onclick }, at + 1);
}

function goOn() {
  const next = nextLeft();
  if (next) return begin(next);
  show({
    title: gettext("You have done all of these puzzles."),
    detail: gettext("Choose a number to play one again."),
    tone: "right",
    controls: ["onward"],
  });
}

async function open() {
  try {
    hear(await fetchAnswer("puzzles.json"));
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return show({ title: error.message });
  }
  const wanted = puzzles.find(({ id }) => `#${id}` === location.hash);
  if (wanted) begin(wanted);
  else goOn();
}

onPress(find("#next"), goOn);
void open();
