// A step's page. The server judges every move, and says where the pieces can go next.
import { find, make, pageData } from "../../hall/dom.js";
import { gettext } from "../../hall/i18n.js";
import { showMessage } from "../../hall/messages.js";
import { Refusal, sendOrder } from "../../hall/orders.js";
import { wireMuteSwitch } from "../../hall/sound.js";
import { onPress } from "../../hall/taps.js";
import { Board } from "../board/board.js";
import { BoardInput } from "../board/input.js";
import { describePosition } from "../board/speech.js";
import { announce } from "../game/announcer.js";
import { after, squaresOf } from "../rules/timeline.js";

/** @import { Square } from "chess.js" */
/**
 * @typedef {object} Try An exercise after some moves, as the server describes it.
 * @property {string} fen
 * @property {Square | null} check
 * @property {Square[]} stars
 * @property {Partial<Record<Square, Square[]>>} targets
 * @property {string | null} hint
 * @property {string | null} wayOut
 * @property {number} grade 0 until it is solved
 * @property {boolean} isMissed
 */

const GRADES = [1, 2, 3];

/** @type {{ starts: Try[], grades: number[] }} */
const { starts, grades } = pageData("exercises");
let index = Math.max(0, grades.indexOf(0));
let shown = starts[index];
/** Replaced, never changed, so that a late answer can tell that it is no longer wanted. @type {string[]} */
let moves = [];
let isGuided = false;

const board = new Board(find("#board"), { ...shown, move: null }, "w");
const input = new BoardInput(board, {
  targets: (from) => shown.targets[from] ?? null,
  move,
  cancel() {},
});
const numbers = starts.map((_, at) => make("button", { onclick: () => begin(at) }, at + 1));

/** An arrow leads through a step's first exercise. @param {number} at */
function begin(at, withArrows = at === 0 && !grades[0]) {
  [index, shown, moves, isGuided] = [at, starts[at], [], withArrows];
  draw(false);
  announce(`${describePosition(shown.fen)} ${describeStars()}`);
}

/** @param {Square} from @param {Square} to @param {boolean} dropped */
async function move(from, to, dropped) {
  const [at, before, movesBefore, tried] = [index, shown, moves, [...moves, from + to]];
  [shown, moves] = [foresee(from, to), tried];
  draw(!dropped);
  const fields = { moves: tried.join(" "), seen_player: board.element.dataset.player ?? "" };
  try {
    const answer = await sendOrder(String(at + 1), { fields });
    grades[at] = Math.max(grades[at], answer.grade);
    if (moves !== tried) return drawNumbers();
    shown = answer;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    if (moves === tried) [shown, moves] = [before, movesBefore];
    draw(true);
    return showMessage(error.message);
  }
  draw(!dropped);
  const { grade, isMissed, stars } = shown;
  if (grade) announce(gettext("Solved, with %(grade)s of 3 stars.", { grade }), "win");
  else if (isMissed) announce(gettext("Not quite. Try again."), "loss");
  else announce(describeStars(), stars.length < before.stars.length ? "offer" : "move");
  if (grade || isMissed) find("#outcome .primary:not([hidden])").focus();
}

/**
 * What shows until the server answers. The piece can be picked up again meanwhile.
 * @param {Square} from @param {Square} to @returns {Try}
 */
function foresee(from, to) {
  const { fen } = after(shown.fen, `${from}${to}q`);
  const stars = shown.stars.filter((star) => star !== to);
  return { ...shown, fen, stars, check: null, targets: { [to]: [] }, hint: null };
}

function describeStars() {
  const squares = shown.stars.join(", ");
  return squares && gettext("Stars: %(squares)s.", { squares });
}

/** @param {boolean} slide */
function draw(slide) {
  const last = moves.at(-1);
  const arrow = shown.wayOut ? `R${shown.wayOut}` : isGuided && shown.hint && `G${shown.hint}`;
  board.show(
    { ...shown, move: last ? squaresOf(last) : null },
    { marks: { star: shown.stars }, shapes: arrow ? [arrow.slice(0, 5)] : [], slide },
  );
  input.refresh();
  drawNumbers();
  drawOutcome();
}

function drawNumbers() {
  for (const [at, button] of numbers.entries()) {
    button.ariaCurrent = at === index ? "step" : null;
    button.classList.toggle("solved", grades[at] > 0);
    button.ariaLabel = grades[at] ? gettext("%(number)s, solved", { number: at + 1 }) : null;
  }
}

function drawOutcome() {
  const { grade, isMissed } = shown;
  const stars = GRADES.map((n) =>
    make("span", { className: `star-icon${n > grade ? "" : " lit"}` }),
  );
  find("#grade").replaceChildren(...(grade ? stars : []));
  find("#again").hidden = grade === GRADES.length;
  find("#again").classList.toggle("primary", isMissed);
  find("#next").hidden = !grade || nextIndex() < 0;
  find("#finish").hidden = !grade || nextIndex() >= 0;
  find("#outcome").hidden = !grade && !isMissed;
}

/** The exercise after this one, or else one that was left out. -1 when the step is done. */
function nextIndex() {
  return index + 1 < starts.length ? index + 1 : grades.indexOf(0);
}

/** The pressed button hides itself, so the keyboard goes back to the board. @param {number} at */
function resume(at) {
  begin(at);
  find("#board [tabindex]").focus({ preventScroll: true });
}

find("#numbers").append(...numbers);
onPress(find("#again"), () => resume(index));
onPress(find("#next"), () => resume(nextIndex()));
onPress(find("#hint"), () => {
  if (!shown.hint) begin(index);
  isGuided = true;
  draw(false);
  announce(gettext("Move from %(from)s to %(to)s.", squaresOf(shown.hint ?? "")));
});
wireMuteSwitch(find("#mute"));
begin(index);
