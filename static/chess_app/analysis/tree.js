// Moves with their variations, comments, marks and shapes. No DOM.
import { DEFAULT_POSITION } from "chess.js";
import { gettext } from "../../hall/i18n.js";
import { Refusal } from "../../hall/orders.js";
import { after, timeline } from "../rules/timeline.js";

/**
 * @import { Position } from "../rules/timeline.js"
 * @typedef {object} Notes
 * @property {string} comment
 * @property {string} intro A comment before the move.
 * @property {number[]} nags Marks, by their numbers in PGN.
 * @property {string[]} shapes
 * @property {string} commands Clock times and the like, which are only carried along.
 * @typedef {Partial<Notes> & { uci: string, variations?: MoveJson[][] }} MoveJson
 * @typedef {Partial<Notes> & { fen?: string, line?: MoveJson[] }} TreeJson
 * @typedef {{ moves: number, depth: number }} Limits
 */

/** @type {Notes} */
const NO_NOTES = { comment: "", intro: "", nags: [], shapes: [], commands: "" };
let lastId = 0;

/** A position, with the move that led to it. Its notes and children are replaced, never changed. */
export class MoveNode {
  id = ++lastId;
  notes = NO_NOTES;
  /** The first goes on with this line, and the others begin variations. @type {MoveNode[]} */
  children = [];

  /** @param {MoveNode | null} parent @param {Position} position */
  constructor(parent, position) {
    this.parent = parent;
    this.position = position;
    this.uci = position.move?.lan ?? "";
  }

  /** The moves from the start to here. */
  get trail() {
    const nodes = [];
    for (let node = /** @type {MoveNode} */ (this); node.parent; node = node.parent)
      nodes.push(node);
    return nodes.reverse();
  }

  get path() {
    return this.trail.map(({ uci }) => uci);
  }

  /** This move, and those that go on with its line. */
  get line() {
    const nodes = [];
    for (let node = /** @type {MoveNode} */ (this); node; node = node.children[0]) nodes.push(node);
    return nodes;
  }

  /** The first moves of the variations that are listed after this move. */
  get alternatives() {
    const [first, ...others] = this.parent?.children ?? [];
    return first === this ? others : [];
  }

  /** The first move of each variation that this move is in, from the outermost. */
  get branches() {
    return this.trail.filter((node) => node.parent?.children[0] !== node);
  }

  /** @param {string} uci */
  child(uci) {
    return this.children.find((child) => child.uci === uci);
  }

  /** @param {Partial<Notes>} notes */
  annotate(notes) {
    this.notes = { ...this.notes, ...notes };
  }
}

export class MoveTree {
  /** @param {string} [fen] @param {Limits} [limits] */
  constructor(fen = DEFAULT_POSITION, limits = { moves: Infinity, depth: Infinity }) {
    this.root = new MoveNode(null, timeline(fen, [])[0]);
    this.limits = limits;
  }

  /** @param {TreeJson} json As the server gives it: legal, and with no move twice in a position. @param {Limits} [limits] */
  static from({ fen, line = [], ...notes }, limits) {
    const tree = new MoveTree(fen, limits);
    tree.root.annotate(notes);
    readLine(tree.root, line);
    return tree;
  }

  /** @returns {TreeJson} */
  toJSON() {
    const { position, notes, children } = this.root;
    return { fen: position.fen, ...filled({ ...notes, line: writeLine(children[0]) }) };
  }

  /** Every node, with how many variations deep it lies. */
  nodes() {
    const found = [{ node: this.root, depth: 0 }];
    for (const { node, depth } of found) {
      for (const [index, child] of node.children.entries()) {
        found.push({ node: child, depth: depth + Math.sign(index) });
      }
    }
    return found;
  }

  /** As far along `path` as the tree goes. @param {string[]} path */
  nodeAt(path) {
    let node = this.root;
    for (const uci of path) {
      const next = node.child(uci);
      if (!next) break;
      node = next;
    }
    return node;
  }

  /** Plays legal moves, and adds those that are new. @param {MoveNode} from @param {string[]} moves */
  play(from, moves) {
    const known = this.nodeAt([...from.path, ...moves]);
    return this.#withinLimits(known, () => moves.reduce(extend, from));
  }

  /** Takes out a move with all that follows it. @param {MoveNode} node */
  remove(node) {
    const { parent } = node;
    if (parent) parent.children = parent.children.filter((child) => child !== node);
  }

  /** The variation of `node` changes places with the line above it. @param {MoveNode} node */
  promote(node) {
    const first = node.branches.at(-1);
    if (!first?.parent) return;
    const place = first.parent.children.indexOf(first) - 1;
    this.#withinLimits(node, () => moveUp(first, place));
  }

  /** @param {MoveNode} node */
  makeMainLine(node) {
    this.#withinLimits(node, () => {
      for (const first of node.branches) moveUp(first, 0);
    });
  }

  /** Gives a function that undoes later changes to `node` and to the moves before it. @param {MoveNode} node */
  snapshot(node) {
    const nodes = [this.root, ...node.trail];
    const kept = nodes.map(({ notes, children }) => ({ notes, children }));
    return () => {
      for (const [index, one] of nodes.entries()) Object.assign(one, kept[index]);
    };
  }

  /** @template T @param {MoveNode} node @param {() => T} change */
  #withinLimits(node, change) {
    const undo = this.snapshot(node);
    const result = change();
    const refusal = this.#excess();
    if (!refusal) return result;
    undo();
    throw new Refusal("tooBig", refusal, 400);
  }

  #excess() {
    const nodes = this.nodes();
    const { moves, depth } = this.limits;
    if (nodes.length - 1 > moves) {
      return gettext("A chapter or game holds at most %(most)s moves.", { most: moves });
    }
    if (nodes.some((one) => one.depth > depth)) {
      return gettext("Variations go at most %(most)s deep.", { most: depth });
    }
    return "";
  }
}

/** @param {MoveNode} parent @param {string} uci */
function extend(parent, uci) {
  const known = parent.child(uci);
  if (known) return known;
  const node = new MoveNode(parent, after(parent.position.fen, uci));
  parent.children = [...parent.children, node];
  return node;
}

/** @param {MoveNode} node @param {number} place */
function moveUp(node, place) {
  if (!node.parent) return;
  const siblings = node.parent.children.filter((child) => child !== node);
  siblings.splice(place, 0, node);
  node.parent.children = siblings;
}

/** @param {MoveNode} start @param {MoveJson[]} line */
function readLine(start, line) {
  let parent = start;
  for (const { uci, variations = [], ...notes } of line) {
    const node = extend(parent, uci);
    node.annotate(notes);
    for (const variation of variations) readLine(parent, variation);
    parent = node;
  }
}

/** @param {MoveNode | undefined} first @returns {MoveJson[]} */
function writeLine(first) {
  return (first?.line ?? []).map(({ uci, notes, alternatives }) => ({
    uci,
    ...filled({ ...notes, variations: alternatives.map(writeLine) }),
  }));
}

/** @param {Record<string, string | unknown[]>} fields */
const filled = (fields) =>
  Object.fromEntries(Object.entries(fields).filter(([, value]) => value.length));
