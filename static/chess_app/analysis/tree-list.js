// The move list with comments, marks and variations, and the choice among the next moves.
import { find, make } from "../../hall/dom.js";
import { isShortcut, MoveList, moveButton, moveRow } from "../board/move-list.js";
import { numberOf } from "../rules/timeline.js";
import { describeNode, marksOf, signsOf } from "./notes.js";

/**
 * @import { Row } from "../board/move-list.js"
 * @import { Move } from "../rules/timeline.js"
 * @import { MoveNode, MoveTree } from "./tree.js"
 */

/** @param {MoveNode} node Not the start. */
const moveOf = (node) => /** @type {Move} */ (node.position.move);

export class TreeList extends MoveList {
  #analysis;
  #fork = find("#fork");
  /** Which of the next moves a step forward takes. */
  #choice = 0;
  #shownId = 0;

  /** @param {import("./analysis.js").Analysis} analysis */
  constructor(analysis) {
    super(find("#move-list"), (id) => {
      const found = analysis.tree.nodes().find(({ node }) => node.id === id);
      if (found) analysis.visit(found.node);
    });
    this.#analysis = analysis;
    this.list.after(this.#fork);
    this.#fork.addEventListener("click", ({ target }) => {
      if (target instanceof HTMLButtonElement) this.goTo(Number(target.value));
    });
    document.addEventListener("keydown", (event) => {
      const by = { ArrowUp: -1, ArrowDown: 1 }[event.key];
      if (by && isShortcut(event) && this.#choose(by)) event.preventDefault();
    });
  }

  /** @param {MoveTree} tree */
  showTree({ root }) {
    this.draw([...remarksOn(root), ...pairsOf(root.line.slice(1)).flatMap(rowsOf)]);
  }

  /** @param {MoveNode} node */
  showCurrent({ id, parent, children }) {
    const hadFocus = this.#fork.contains(document.activeElement);
    if (id !== this.#shownId || this.#choice >= children.length) this.#choice = 0;
    this.#shownId = id;
    this.#fork.hidden = children.length < 2;
    this.#fork.replaceChildren(...children.map((child) => button(child, true)));
    for (const choice of this.#fork.querySelectorAll("button")) choice.tabIndex = 0;
    this.#showChoice();
    // A list of comments alone has no button by which a keyboard could scroll it.
    if (parent || children.length) this.list.removeAttribute("tabindex");
    else this.list.tabIndex = 0;
    this.mark(id, { isFirst: !parent, isLast: !children.length });
    // The focus goes along with the current move, so that Enter does not leap back to an old one.
    if (hadFocus || this.list.contains(document.activeElement)) {
      find("#move-list [tabindex='0']").focus({ preventScroll: true });
    }
  }

  /** @param {number} by */
  step(by) {
    const { node, tree } = this.#analysis;
    const next = node.children[this.#choice];
    const forward = by === 1 ? next : next?.line.at(-1);
    const back = by === -1 ? node.parent : tree.root;
    this.#analysis.visit((by > 0 ? forward : back) ?? node);
  }

  /** Picks another of the next moves, or else goes to another move in place of this one. @param {number} by */
  #choose(by) {
    const { node } = this.#analysis;
    const { children } = node;
    const siblings = node.parent?.children ?? [];
    if (children.length > 1) {
      this.#choice = (this.#choice + by + children.length) % children.length;
      this.#showChoice();
      this.#analysis.say(describeNode(children[this.#choice]));
    } else if (siblings.length > 1) {
      this.#analysis.visit(
        siblings[(siblings.indexOf(node) + by + siblings.length) % siblings.length],
      );
    }
    return children.length > 1 || siblings.length > 1;
  }

  #showChoice() {
    for (const [index, choice] of [...this.#fork.children].entries()) {
      choice.classList.toggle("chosen", index === this.#choice);
    }
  }
}

/** Whether comments or variations follow a move. @param {MoveNode} node */
const isInterrupted = (node) => Boolean(node.notes.comment || node.alternatives.length);

/** White's and Black's move share a row, unless something is said between them. @param {MoveNode[]} line */
function pairsOf(line) {
  /** @type {MoveNode[][]} */
  const pairs = [];
  for (const [index, node] of line.entries()) {
    const joins = index && moveOf(node).color === "b" && !node.notes.intro;
    if (joins && !isInterrupted(line[index - 1])) pairs[pairs.length - 1].push(node);
    else pairs.push([node]);
  }
  return pairs;
}

/** @param {MoveNode[]} pair @returns {Row[]} */
function rowsOf(pair) {
  const [{ id, notes }] = pair;
  const intro = {
    key: `before ${id} ${notes.intro}`,
    build: () => make("li", { className: "remarks" }, words(notes.intro)),
  };
  const moves = {
    key: JSON.stringify(pair.map((node) => [node.id, node.notes.nags])),
    build: () =>
      moveRow(
        moveOf(pair[0]),
        pair.map((node) => button(node)),
      ),
  };
  return [...(notes.intro ? [intro] : []), moves, ...remarksOn(pair[pair.length - 1])];
}

/** @param {MoveNode} node @returns {Row[]} */
function remarksOn(node) {
  if (!isInterrupted(node)) return [];
  const { id, notes, alternatives } = node;
  const key = `after ${id} ${JSON.stringify([notes.comment, alternatives.map(contentOf)])}`;
  return [{ key, build: () => make("li", { className: "remarks" }, ...remarks(node)) }];
}

/** All that decides how a variation looks. @param {MoveNode} first @returns {unknown[]} */
function contentOf(first) {
  return first.line.map(({ id, notes: { intro, nags, comment }, alternatives }) => [
    id,
    intro,
    nags,
    comment,
    alternatives.map(contentOf),
  ]);
}

/** @param {MoveNode} node @returns {HTMLElement[]} */
function remarks({ notes, alternatives }) {
  return [...(notes.comment ? [words(notes.comment)] : []), ...alternatives.map(variation)];
}

/** @param {MoveNode} first */
function variation(first) {
  const parts = first.line.flatMap((node, index, line) => {
    const { intro } = node.notes;
    const isResumed = !index || Boolean(intro) || isInterrupted(line[index - 1]);
    const isNumbered = isResumed || moveOf(node).color === "w";
    return [...(intro ? [words(intro)] : []), button(node, isNumbered), ...remarks(node)];
  });
  return make("div", { className: "variation" }, ...parts);
}

/** @param {string} text */
const words = (text) => make("bdi", { className: "words" }, text);

/** @param {MoveNode} node */
function button(node, isNumbered = false) {
  const made = moveButton(moveOf(node), node.id);
  const { nags } = node.notes;
  if (isNumbered) made.prepend(numberOf(moveOf(node)));
  if (nags.length) made.append(signsOf(nags));
  for (const { words, style } of marksOf(nags)) {
    made.title += ` ${words}`;
    if (style) made.classList.add(style);
  }
  return made;
}
