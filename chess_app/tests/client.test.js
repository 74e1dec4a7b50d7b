import assert from "node:assert/strict";
import { test } from "node:test";
import { DEFAULT_POSITION as START } from "chess.js";
import { Refusal } from "../../static/chess_app/connection.js";
import { parseTyped, premoveTargets } from "../../static/chess_app/moves.js";
import { Play } from "../../static/chess_app/play.js";
import { describeMove, formatClock } from "../../static/chess_app/speech.js";
import { material, timeline } from "../../static/chess_app/timeline.js";

const settle = () => new Promise((resolve) => setImmediate(resolve));

/** A game whose server answers each POST only when the test says so. */
function table(moves = [], color = "w") {
  let state = { game: "g", revision: 0, color, startFen: START, moves, clock: null, ending: null };
  const posts = [];
  const server = {
    state: async () => state,
    post: (path, _seen, body) =>
      new Promise((resolve, reject) => posts.push({ path, body, resolve, reject })),
  };
  const play = new Play(state, server, { changed() {}, acted() {}, now: () => 0, breathe() {} });
  const answer = async (index, moves, refusal) => {
    if (moves) state = { ...state, moves, revision: state.revision + 1 };
    if (refusal) posts[index].reject(refusal);
    else posts[index].resolve("");
    await settle();
  };
  return { play, posts, answer, shown: () => play.positions.slice(1).map(({ move }) => move.san) };
}

test("a move shows at once, and a poll from before it does not undo it", async () => {
  const { play, answer, shown } = table();
  play.move("e2e4");
  await play.refresh();
  assert.deepEqual(shown(), ["e4"]);
  await answer(0, ["e2e4", "e7e5"]);
  assert.deepEqual(shown(), ["e4", "e5"]);
});

test("after a 406 the board takes the server's position", async () => {
  const { play, answer, shown } = table();
  play.move("e2e4");
  await answer(0, ["d2d4", "d7d5"], new Refusal(406, "a FEN"));
  assert.deepEqual([shown(), play.trouble], [["d4", "d5"], null]);
});

test("after a 503 the move stands and the next refresh asks for the reply", async () => {
  const { play, posts, answer, shown } = table();
  play.move("e2e4");
  await answer(0, ["e2e4"], new Refusal(503, "No engine."));
  assert.deepEqual([shown(), play.trouble], [["e4"], "No engine."]);
  play.refresh();
  await settle();
  assert.equal(posts[1].body, "00");
});

for (const [reply, sent] of [
  ["d7d5", ["e2e4", "e4d5"]],
  ["e7e5", ["e2e4"]],
]) {
  test(`a premove is played only if it is legal after ${reply}`, async () => {
    const { play, posts, answer } = table();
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
  for (const [typed, uci] of Object.entries(expected)) assert.equal(parseTyped(fen, typed), uci);
});

test("en passant is counted and spoken", () => {
  const positions = timeline(START, ["e2e4", "a7a6", "e4e5", "d7d5", "e5d6"]);
  assert.deepEqual(material(positions, "w"), { taken: ["p"], lead: 1 });
  assert.equal(describeMove(positions[5].move), "White: pawn e5 takes pawn on d6 en passant.");
});

test("a clock shows tenths when time is short", () => {
  assert.deepEqual([125_000, 9_450, 0].map(formatClock), ["2:05", "0:09.4", "0:00.0"]);
});
