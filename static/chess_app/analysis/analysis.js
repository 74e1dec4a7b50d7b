// The analysis board: one tree of moves, the place in it, and the edits that can be undone.
import { find, pageData } from "../../hall/dom.js";
import { gettext } from "../../hall/i18n.js";
import { showMessage } from "../../hall/messages.js";
import { Refusal } from "../../hall/orders.js";
import { Board } from "../board/board.js";
import { BoardInput } from "../board/input.js";
import { askForPromotion } from "../game/dialogs.js";
import { moversTargets, promotes } from "../rules/moves.js";
import { turnOf } from "../rules/timeline.js";
import { Drawing } from "./drawing.js";
import { EngineLines } from "./engine-lines.js";
import { describeNode } from "./notes.js";
import { wireTools } from "./tools.js";
import { wireTransfers } from "./transfers.js";
import { MoveTree } from "./tree.js";
import { TreeList } from "./tree-list.js";
import { stepByWheel } from "./wheel.js";

/**
 * @import { Color, Square } from "chess.js"
 * @import { Marks } from "../board/board.js"
 * @import { Figure } from "../board/shapes.js"
 * @import { Limits, MoveNode, Notes, TreeJson } from "./tree.js"
 * @typedef {{ marks?: Marks, arrows?: Figure[] }} Advice
 */

const UNDO_STEPS = 100;

/**
 * Sends "edit" when its user has changed the tree, and "show" when anything in `shown` has changed.
 * "undo" comes before the "edit" of an undoing, which may also have taken back what a page added.
 */
export class Analysis extends EventTarget {
  /** @type {Limits & { comment: number, shapes: number }} */
  limits = pageData("board-limits");
  tree = new MoveTree(undefined, this.limits);
  node = this.tree.root;
  /** The PGN tags of the game on the board, for its download. @type {Record<string, string>} */
  tags = {};
  /** Moves that stay the main line, such as those of a game under review. @type {Set<MoveNode>} */
  fixed = new Set();
  /** What the page adds to the board at a move. @type {(node: MoveNode) => Advice} */
  advise = () => ({});
  board = new Board(find("#board"), this.node.position, "w");
  #list = new TreeList(this);
  #drawing = new Drawing(this);
  #engine = new EngineLines(this);
  #input = new BoardInput(this.board, {
    targets: (from) => moversTargets(this.node.position.fen, from),
    move: (from, to, dropped) => this.#move(from, to, dropped),
    cancel: () => this.#drawing.cancel(),
    claim: (square) => this.#drawing.claim(square),
  });
  /** @type {{ undo: () => void, topic: string }[]} */
  #history = [];
  #lastShown = "";
  #showTools = wireTools(this);

  /** @param {{ canReplace?: boolean }} [options] Whether a position can be set up or pasted in place of the tree. */
  constructor({ canReplace = true } = {}) {
    super();
    find("#new-position").hidden = !canReplace;
    wireTransfers(this);
    stepByWheel(find("#board"), (by) => this.#list.step(by));
    this.refresh();
  }

  get path() {
    return this.node.path;
  }

  get shown() {
    const { position, uci, notes } = this.node;
    const comment = [notes.intro, notes.comment].filter(Boolean).join("\n");
    const { bottom } = this.board;
    return { fen: position.fen, lastMove: uci, shapes: notes.shapes, comment, bottom };
  }

  get canUndo() {
    return this.#history.length > 0;
  }

  /**
   * Shows another tree. This is no edit, and what was done to the last one can no longer be undone.
   * @param {MoveTree | TreeJson} tree
   * @param {{ path?: string[], bottom?: Color, tags?: Record<string, string> }} [view]
   */
  load(tree, { path = [], bottom = this.board.bottom, tags = {} } = {}) {
    this.#history = [];
    this.#take(tree, tags);
    this.node = this.tree.nodeAt(path);
    if (bottom !== this.board.bottom) this.board.flip();
    this.refresh(false);
  }

  /** Like `load`, as an edit. @param {TreeJson} tree @param {Record<string, string>} [tags] */
  replace(tree, tags = {}) {
    this.edit(() => {
      this.#take(tree, tags);
      return this.tree.root;
    });
    this.say(gettext("The board has a new position."));
  }

  /** Goes as far along `path` as the tree does. @param {string[]} path */
  goTo(path) {
    this.visit(this.tree.nodeAt(path));
  }

  /** @param {MoveNode} node */
  visit(node, slide = true) {
    if (node === this.node) return;
    this.node = node;
    this.#showNode(slide);
    this.say(describeNode(node));
  }

  /** Adds a line of legal moves from here, as far as it is new, and shows the first. @param {string[]} moves */
  play(moves, slide = true) {
    const { tree, node, path } = this;
    const known = tree.nodeAt([...path, ...moves]);
    const first = () => tree.nodeAt([...path, moves[0]]);
    if (known.trail.length === path.length + moves.length) return this.visit(first(), slide);
    const add = () => {
      tree.play(node, moves);
      return first();
    };
    if (this.edit(add, { at: known, slide })) this.say(describeNode(this.node));
  }

  /** @param {Partial<Notes>} notes @param {string} [topic] */
  annotate(notes, topic) {
    this.edit(() => this.node.annotate(notes), { topic: topic && `${topic} ${this.node.id}` });
  }

  /**
   * Makes a change that can be undone, or shows why it is refused. Tells whether it was made.
   * @param {() => MoveNode | void} change Touches only `at` and the moves before it. May give the move to show.
   * @param {{ at?: MoveNode, topic?: string, slide?: boolean }} [how] Edits in a row on one topic are undone together.
   */
  edit(change, { at = this.node, topic = "", slide = true } = {}) {
    const { tree, node, tags } = this;
    const restore = tree.snapshot(at);
    const undo = () => {
      restore();
      Object.assign(this, { tree, node, tags });
    };
    try {
      this.node = change() ?? node;
      if ([...this.fixed].some((one) => one.parent?.children[0] !== one)) {
        throw new Refusal("fixed", gettext("The game's own moves stay as they were played."), 400);
      }
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      undo();
      showMessage(error.message);
      return false;
    }
    if (!topic || topic !== this.#history.at(-1)?.topic) {
      this.#history = [...this.#history.slice(1 - UNDO_STEPS), { undo, topic }];
    }
    this.#showEdit(slide);
    return true;
  }

  undo() {
    const last = this.#history.pop();
    if (!last) return;
    last.undo();
    this.dispatchEvent(new Event("undo"));
    this.#showEdit();
    this.say(`${gettext("Undone.")} ${describeNode(this.node)}`);
  }

  flip() {
    this.board.flip();
    this.#showNode();
    const isWhite = this.board.bottom === "w";
    this.say(isWhite ? gettext("White is at the bottom.") : gettext("Black is at the bottom."));
  }

  /** For a screen reader. @param {string} words */
  say(words) {
    find("#spoken").textContent = words;
  }

  /** Call after changing the tree from outside. */
  refresh(slide = true) {
    this.#list.showTree(this.tree);
    this.#showNode(slide);
  }

  /** Draws the board alone, as when the engine's arrow has come. */
  paint(slide = true) {
    const { marks, arrows = [] } = this.advise(this.node);
    this.board.show(this.node.position, {
      marks: { ...marks, ...this.#drawing.marks },
      arrows: [...arrows, ...this.#engine.arrows],
      shapes: [...this.node.notes.shapes, ...this.#drawing.shapes],
      slide,
    });
  }

  /** @param {MoveTree | TreeJson} tree @param {Record<string, string>} tags */
  #take(tree, tags) {
    this.tree = tree instanceof MoveTree ? tree : MoveTree.from(tree);
    this.tree.limits = this.limits;
    this.tags = tags;
  }

  #showEdit(slide = true) {
    this.refresh(slide);
    this.dispatchEvent(new Event("edit"));
  }

  #showNode(slide = true) {
    this.#engine.follow();
    this.paint(slide);
    this.#input.refresh();
    this.#showTools();
    this.#list.showCurrent(this.node);
    const shown = JSON.stringify([this.node.id, this.shown]);
    if (shown === this.#lastShown) return;
    this.#lastShown = shown;
    this.dispatchEvent(new Event("show"));
  }

  /** @param {Square} from @param {Square} to @param {boolean} dropped */
  async #move(from, to, dropped) {
    const { node } = this;
    const { fen } = node.position;
    if (!promotes(fen, from, to)) return this.play([from + to], !dropped);
    const piece = await askForPromotion(turnOf(fen));
    if (piece && node === this.node) this.play([from + to + piece]);
  }
}
