import assert from "node:assert/strict";
import { test } from "node:test";
import { DEFAULT_POSITION as START } from "chess.js";
import * as notes from "../../static/chess_app/analysis/notes.js";
import { SetUp } from "../../static/chess_app/analysis/set-up.js";
import { MoveTree } from "../../static/chess_app/analysis/tree.js";
import { addVerdict } from "../../static/chess_app/review/report.js";
import { legalMoves, legalTargets } from "../../static/chess_app/rules/moves.js";
import { after } from "../../static/chess_app/rules/timeline.js";

function treeOf(lines, limits) {
  const tree = new MoveTree(START, limits);
  for (const line of lines) tree.play(tree.root, line.split(" "));
  return tree;
}
const at = (tree, path) => tree.nodeAt(path.split(" "));
const written = (line = []) =>
  line
    .flatMap(({ uci, variations = [] }) => [uci, ...variations.map((one) => `(${written(one)})`)])
    .join(" ");
const text = (tree) => written(tree.toJSON().line);
const OPENINGS = ["e2e4 e7e5", "e2e4 c7c5 g1f3", "e2e4 c7c5 c2c3", "e2e4 e7e6"];

test("a move that is tried becomes a variation, and only once", () => {
  assert.equal(text(treeOf([...OPENINGS, ...OPENINGS])), "e2e4 e7e5 (c7c5 g1f3 (c2c3)) (e7e6)");
});

test("all that a tree holds comes out as it went in", () => {
  const json = {
    fen: "r3k3/6P1/8/8/8/8/8/4K2R w Kq - 0 30",
    comment: "<b>Start</b>",
    shapes: ["Rd5"],
    commands: "[%eval 9.0]",
    line: [
      {
        uci: "e1g1",
        nags: [1, 200],
        commands: "[%clk 0:03:00]",
        variations: [[{ uci: "g7g8n", intro: "Or", shapes: ["Ge2e4"] }]],
      },
      { uci: "e8c8", comment: "밥" },
    ],
  };
  assert.deepEqual(MoveTree.from(json).toJSON(), json);
});

test("a path goes as far as the tree does", () => {
  assert.deepEqual(at(treeOf(OPENINGS), "e2e4 c7c5 a2a3 g1f3").path, ["e2e4", "c7c5"]);
});

test("promoting moves a variation up by one place, from the innermost", () => {
  const tree = treeOf(OPENINGS);
  const promoted = (path) => {
    tree.promote(at(tree, path));
    return text(tree);
  };
  assert.equal(promoted("e2e4 e7e6"), "e2e4 e7e5 (e7e6) (c7c5 g1f3 (c2c3))");
  assert.equal(promoted("e2e4 c7c5 c2c3"), "e2e4 e7e5 (e7e6) (c7c5 c2c3 (g1f3))");
  assert.equal(promoted("e2e4 c7c5 c2c3"), "e2e4 e7e5 (c7c5 c2c3 (g1f3)) (e7e6)");
  assert.equal(promoted("e2e4 e7e5"), "e2e4 e7e5 (c7c5 c2c3 (g1f3)) (e7e6)");
});

test("a nested variation becomes the main line at once", () => {
  const tree = treeOf(OPENINGS);
  tree.makeMainLine(at(tree, "e2e4 c7c5 c2c3"));
  assert.equal(text(tree), "e2e4 c7c5 (e7e5) (e7e6) c2c3 (g1f3)");
});

test("deleting the main move leaves its first variation in its place", () => {
  const tree = treeOf(OPENINGS);
  tree.remove(at(tree, "e2e4 e7e5"));
  assert.equal(text(tree), "e2e4 c7c5 (e7e6) g1f3 (c2c3)");
});

test("a change past a limit is refused whole", () => {
  const full = treeOf(["e2e4 e7e5"], { moves: 3, depth: 10 });
  assert.throws(() => full.play(full.root, ["e2e4", "c7c5", "g1f3"]), /at most 3 moves/);
  assert.equal(text(full), "e2e4 e7e5");
  const deep = treeOf(["e2e4 e7e5", "e2e4 c7c5", "d2d4 d7d5"], { moves: 99, depth: 1 });
  assert.throws(() => deep.play(deep.root, ["d2d4", "g8f6"]), /at most 1 deep/);
  assert.throws(() => deep.makeMainLine(at(deep, "d2d4")), /at most 1 deep/);
  assert.equal(text(deep), "e2e4 (d2d4 d7d5) e7e5 (c7c5)");
});

test("any run of edits can be stored, and undone step by step", () => {
  let seed = 29;
  const pick = (items) => {
    seed = (seed * 48271) % 2147483647;
    return items[seed % items.length];
  };
  const tree = new MoveTree();
  const play = (node) => tree.play(node, [pick(legalMoves(node.position.fen)).lan]);
  const edits = [
    ...Array(8).fill(play),
    (node) => tree.remove(node),
    (node) => tree.promote(node),
    (node) => tree.makeMainLine(node),
    (node) => node.annotate({ comment: String(seed) }),
  ];
  const steps = Array.from({ length: 150 }, () => {
    const { node } = pick(tree.nodes());
    const step = { before: tree.toJSON(), undo: tree.snapshot(node) };
    pick(edits)(node);
    return step;
  });
  assert.ok(tree.nodes().length > 20);
  assert.deepEqual(MoveTree.from(tree.toJSON()).toJSON(), tree.toJSON());
  for (const { before, undo } of steps.reverse()) {
    undo();
    assert.deepEqual(tree.toJSON(), before);
  }
});

test("a line of 3,000 moves is no deeper than a short one", () => {
  const dance = ["g1f3", "g8f6", "f3g1", "f6g8"];
  const line = Array.from({ length: 3000 }, (_, ply) => ({ uci: dance[ply % 4] }));
  assert.deepEqual(MoveTree.from({ line }).toJSON().line, line);
});

test("a move has one mark of each group, and keeps those that are not shown", () => {
  assert.deepEqual(notes.toggleMark([1, 16, 200], 4), [4, 16, 200]);
  assert.deepEqual(notes.toggleMark([4, 16], 16), [4]);
  assert.equal(notes.signsOf([16, 200, 5]), "!? ±");
});

test("a shape that is drawn again goes, or takes the new colour", () => {
  assert.deepEqual(notes.toggleShape(["Ge2e4", "Ge2"], "Ge2e4"), ["Ge2"]);
  assert.deepEqual(notes.toggleShape(["Ge2e4", "Ge2"], "Re2"), ["Ge2e4", "Re2"]);
});

test("a move is spoken with all that is seen at it", () => {
  const node = at(treeOf(OPENINGS), "e2e4 c7c5");
  node.annotate({ nags: [1], comment: "Sharp.", shapes: ["Rd4"] });
  assert.equal(
    notes.describeNode(node),
    "A variation. Black: pawn c7 to c5. A good move. Sharp. Red: a circle on d4. Next moves: Nf3, c3.",
  );
});

test("a verdict adds the better move once, and leaves an author's mark alone", () => {
  const tree = treeOf(["f2f3 e7e5 g2g4"]);
  const [, first, , last] = tree.root.line;
  first.annotate({ nags: [5] });
  for (const _ of [1, 2]) {
    addVerdict(tree, first, { fault: "mistake", better: "e2e4" });
    addVerdict(tree, last, { fault: "blunder", better: "b1c3" });
  }
  assert.equal(text(tree), "f2f3 (e2e4) e7e5 g2g4 (b1c3)");
  assert.deepEqual([first.notes.nags, last.notes.nags], [[5], [4]]);
});

test("a set-up has one king a side, and only the rights that fit", () => {
  const setUp = new SetUp(START);
  setUp.put("e4", "k");
  setUp.put("a2", "P");
  setUp.move("h1", "h3");
  assert.equal(setUp.fen, "rnbq1bnr/pppppppp/8/8/4k3/7R/1PPPPPPP/RNBQKBN1 w Q - 0 1");
});

test("an unchanged set-up keeps its en passant square and its move number", () => {
  const fen = "4k3/8/8/3pP3/8/8/8/4K3 w - d6 0 40";
  assert.equal(new SetUp(fen).fen, fen);
});

test("pieces move on a board without kings", () => {
  const fen = "8/p7/8/8/8/8/P7/8 w - - 0 1";
  assert.deepEqual(legalTargets(fen, "a2"), ["a3", "a4"]);
  assert.equal(after(fen, "a2a4").check, null);
});
