// Marks and shapes: how they are switched on and off, written and spoken. No DOM.
import { gettext, pgettext } from "../../hall/i18n.js";
import { describeMove } from "../board/speech.js";

/** @import { MoveNode } from "./tree.js" */

/** @typedef {{ sign: string, words: string, group?: string, style?: string }} Mark */

/**
 * PGN has one number for White, and the next for Black.
 * @param {number} nag @param {string} sign @param {string} words
 * @returns {[number, Mark][]}
 */
const forBothSides = (nag, sign, words) => [nag, nag + 1].map((one) => [one, { sign, words }]);

/**
 * By their numbers in PGN. A move has one mark of each group. Other numbers are kept, and not shown.
 * @type {Map<number, Mark>}
 */
export const MARKS = new Map([
  [1, { sign: "!", words: gettext("A good move."), group: "move", style: "good" }],
  [3, { sign: "!!", words: gettext("A brilliant move."), group: "move", style: "good" }],
  [5, { sign: "!?", words: gettext("An interesting move."), group: "move" }],
  [6, { sign: "?!", words: gettext("An inaccuracy."), group: "move", style: "inaccuracy" }],
  [2, { sign: "?", words: gettext("A mistake."), group: "move", style: "mistake" }],
  [4, { sign: "??", words: gettext("A blunder."), group: "move", style: "blunder" }],
  [7, { sign: "□", words: gettext("The only move.") }],
  [18, { sign: "+−", words: gettext("White is winning."), group: "position" }],
  [16, { sign: "±", words: gettext("White is better."), group: "position" }],
  [14, { sign: "+=", words: gettext("White is slightly better."), group: "position" }],
  [10, { sign: "=", words: gettext("The position is even."), group: "position" }],
  [13, { sign: "∞", words: gettext("The position is unclear."), group: "position" }],
  [15, { sign: "=+", words: gettext("Black is slightly better."), group: "position" }],
  [17, { sign: "∓", words: gettext("Black is better."), group: "position" }],
  [19, { sign: "−+", words: gettext("Black is winning."), group: "position" }],
  ...forBothSides(22, "⊙", gettext("Zugzwang.")),
  ...forBothSides(32, "↑↑", gettext("A lead in development.")),
  ...forBothSides(36, "↑", gettext("With the initiative.")),
  ...forBothSides(40, "→", gettext("With an attack.")),
  ...forBothSides(44, "=∞", gettext("With compensation.")),
  ...forBothSides(132, "⇆", gettext("With counterplay.")),
  ...forBothSides(138, "⊕", gettext("In time trouble.")),
  [140, { sign: "∆", words: gettext("With an idea.") }],
  [146, { sign: "N", words: gettext("A new move.") }],
]);

/** @type {Record<string, string>} */
export const PENS = {
  G: pgettext("pen colour", "Green"),
  R: pgettext("pen colour", "Red"),
  B: pgettext("pen colour", "Blue"),
  Y: pgettext("pen colour", "Yellow"),
};

/** @param {number[]} nags */
export const marksOf = (nags) => nags.flatMap((nag) => MARKS.get(nag) ?? []);

/** What follows a move in the list: `!? ±`. @param {number[]} nags */
export const signsOf = (nags) =>
  marksOf([...nags].sort((a, b) => a - b))
    .map(({ sign, group }) => (group === "move" ? sign : ` ${sign}`))
    .join("");

/** @param {number[]} nags @param {number} nag */
export function toggleMark(nags, nag) {
  const others = nags.filter((one) => MARKS.get(one)?.group !== MARKS.get(nag)?.group);
  return nags.includes(nag) ? others : [...others, nag].sort((a, b) => a - b);
}

/** The same shape again takes it away, and in another colour recolours it. @param {string[]} shapes @param {string} shape */
export function toggleShape(shapes, shape) {
  const others = shapes.filter((one) => one.slice(1) !== shape.slice(1));
  return shapes.includes(shape) ? others : [...others, shape];
}

/** @param {string} shape */
export function describeShape(shape) {
  const parts = { colour: PENS[shape[0]], from: shape.slice(1, 3), to: shape.slice(3) };
  return parts.to
    ? gettext("%(colour)s: an arrow from %(from)s to %(to)s.", parts)
    : gettext("%(colour)s: a circle on %(from)s.", parts);
}

/** All that is seen on coming to a move. @param {MoveNode} node */
export function describeNode({ position: { move }, notes, parent, children, id }) {
  const moves = children.map(({ position }) => position.move?.san).join(", ");
  return [
    parent && parent.children[0].id !== id && gettext("A variation."),
    notes.intro,
    move ? describeMove(move) : gettext("The starting position."),
    ...marksOf(notes.nags).map(({ words }) => words),
    notes.comment,
    ...notes.shapes.map(describeShape),
    children.length > 1 && gettext("Next moves: %(moves)s.", { moves }),
  ]
    .filter(Boolean)
    .join(" ");
}
