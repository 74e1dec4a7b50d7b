import assert from "node:assert/strict";
import { test } from "node:test";
import { DEFAULT_POSITION as START } from "chess.js";
import { describeMove, formatClock } from "../../static/chess_app/board/speech.js";
import { Play } from "../../static/chess_app/game/play.js";
import { ownFaults, retryAt } from "../../static/chess_app/review/report.js";
import { premoveTargets } from "../../static/chess_app/rules/moves.js";
import { material, timeline } from "../../static/chess_app/rules/timeline.js";
import { parseTyped } from "../../static/chess_app/rules/typed-moves.js";
import { Refusal } from "../../static/hall/orders.js";

const meanings = (fen, typed) =>
  parseTyped(fen, typed)
    .map((move) => move.lan)
    .sort();
const settle = () => new Promise((resolve) => setImmediate(resolve));

/** A game whose server answers each POST only when the test says so. */
function game(moves = [], color = "w", clock = null) {
  let state = { game: "g", revision: 0, color, startFen: START, moves, clock, ending: null };
  const posts = [];
  const server = {
    state: async () => state,
    post: (path, seen, body) =>
      new Promise((resolve, reject) => posts.push({ path, seen, body, resolve, reject })),
  };
  const messages = [];
  const time = { ms: 0 };
  const play = new Play(state, server, {
    changed() {},
    acted() {},
    refused: (message) => messages.push(message),
    now: () => time.ms,
    pause: settle,
  });
  const answer = async (index, moves, refusal) => {
    if (moves) state = { ...state, moves, revision: state.revision + 1 };
    if (refusal) posts[index].reject(refusal);
    else posts[index].resolve("");
    await settle();
    await settle();
  };
  return {
    play,
    posts,
    messages,
    time,
    answer,
    shown: () => play.positions.slice(1).map(({ move }) => move.san),
  };
}

test("a move shows at once, and a poll from before it does not undo it", async () => {
  const { play, answer, shown } = game();
  play.move("e2e4");
  await play.refresh();
  assert.deepEqual(shown(), ["e4"]);
  await answer(0, ["e2e4", "e7e5"]);
  assert.deepEqual(shown(), ["e4", "e5"]);
});

test("after a 406 the board takes the server's position", async () => {
  const { play, messages, answer, shown } = game();
  play.move("e2e4");
  await answer(0, ["d2d4", "d7d5"], new Refusal("failed", "a FEN", 406));
  assert.deepEqual([shown(), messages], [["d4", "d5"], []]);
});

test("after a failure the move stands and the next refresh asks for the reply", async () => {
  const { play, posts, messages, answer, shown } = game();
  play.move("e2e4");
  await answer(0, ["e2e4"], new Refusal("failed", "No engine.", 500));
  assert.deepEqual([shown(), messages], [["e4"], ["No engine."]]);
  play.refresh();
  await settle();
  assert.equal(posts[1].body, "00");
});

for (const [reply, sent] of [
  ["d7d5", ["e2e4", "e4d5"]],
  ["e7e5", ["e2e4"]],
]) {
  test(`a premove is played only if it is legal after ${reply}`, async () => {
    const { play, posts, answer } = game();
    play.move("e2e4");
    play.move("e4d5");
    await answer(0, ["e2e4", reply]);
    assert.deepEqual([posts.map(({ body }) => body), play.premove], [sent, null]);
  });
}

test("premoves follow a piece's shape", () => {
  assert.deepEqual(premoveTargets(START, "e2").sort(), ["d3", "e3", "e4", "f3"]);
  assert.deepEqual(premoveTargets(START, "b8").sort(), ["a6", "c6", "d7"]);
  assert.ok(premoveTargets(START, "e1").includes("g1"));
});

test("typed moves are read in SAN or UCI, however they are spelled", () => {
  const fen = "4k3/P7/8/8/2p5/1P6/4B3/4K2R w K - 0 1";
  const expected = {
    bxc4: "b3c4",
    Bxc4: "e2c4",
    bd3: "e2d3",
    "e2-f1": "e2f1",
    "Be2-f1": "e2f1",
    "0-0": "e1g1",
    "o-o": "e1g1",
    "a8=N": "a7a8n",
    a8: "a7a8q",
    a7a8r: "a7a8r",
    " Rh8+ ": "h1h8",
    e4: null,
    "": null,
  };
  for (const [typed, uci] of Object.entries(expected)) {
    assert.deepEqual(meanings(fen, typed), uci ? [uci] : [], typed);
  }
});

test("a capital B is a bishop, a needless origin is fine, and an ambiguous move has two meanings", () => {
  const noBishopCan = "4k3/8/8/8/2p5/1P6/8/4K2B w - - 0 1";
  assert.deepEqual(meanings(noBishopCan, "Bxc4"), []);
  assert.deepEqual(meanings(noBishopCan, "c4"), []);
  assert.deepEqual(meanings(noBishopCan, "B3B4"), ["b3b4"]);
  for (const typed of ["Ngf3", "N1f3", "Ng1f3", "nf3", "NF3", "G1F3"]) {
    assert.deepEqual(meanings(START, typed), ["g1f3"], typed);
  }
  assert.deepEqual(meanings(START, "b1c3"), ["b1c3"]);
  assert.deepEqual(meanings(START, "bb4"), []);
  assert.deepEqual(meanings("4k3/8/8/8/8/5N2/8/1N2K3 w - - 0 1", "Nd2"), ["b1d2", "f3d2"]);
});

test("the clock runs on until the server has the move", () => {
  const { play, time } = game([], "w", { leftMs: 60_000, running: true });
  play.move("e2e4");
  time.ms = 5000;
  assert.equal(play.clockMs, 55_000);
});

test("a takeback waits for the move that it is meant for, and acts on no other", async () => {
  const { play, posts, answer } = game();
  play.move("e2e4");
  const seen = play.lastOwnMove;
  play.takeBack(seen);
  await answer(0, ["e2e4", "e7e5"]);
  await settle();
  assert.deepEqual([posts[1].path, posts[1].seen], ["/chess/takeback", { game: "g", revision: 1 }]);
  await answer(1, ["d2d4", "d7d5"]);
  await play.takeBack(seen);
  assert.equal(posts.length, 2);
});

test("Black has nothing to take back before moving", () => {
  assert.equal(game(["e2e4"], "b").play.lastOwnMove, undefined);
});

test("a review walks the player's own faults, and another try keeps their side", () => {
  const positions = timeline(START, ["f2f3", "e7e6", "g2g4", "d8h4"]);
  const verdicts = ["mistake", "inaccuracy", "blunder", null].map((fault, move) => ({
    fault,
    mover: "wb"[move % 2],
  }));
  assert.deepEqual(ownFaults({ verdicts }, "b"), [2]);
  assert.deepEqual(ownFaults({ verdicts }, ""), [1, 2, 3]);
  const retries = [2, 3, 4].map((ply) => retryAt({ verdicts }, "b", positions, ply));
  assert.deepEqual(retries, [
    { fen: positions[1].fen, color: "b" },
    { fen: positions[3].fen, color: "b" },
    null,
  ]);
});

test("en passant is counted and spoken", () => {
  const positions = timeline(START, ["e2e4", "a7a6", "e4e5", "d7d5", "e5d6"]);
  assert.deepEqual(material(positions, "w"), { taken: ["p"], lead: 1 });
  assert.equal(describeMove(positions[5].move), "White: pawn e5 takes pawn on d6 en passant.");
});

test("a clock shows tenths when time is short", () => {
  assert.deepEqual([125_000, 9_450, 0].map(formatClock), ["2:05", "0:09.4", "0:00.0"]);
});
