import assert from "node:assert/strict";
import { test } from "node:test";
import { Body } from "../../static/maze/state/body.js";
import { ViewClock } from "../../static/maze/state/clock.js";
import { Grid } from "../../static/maze/state/grid.js";
import { LeanFeed } from "../../static/maze/state/lean-feed.js";
import { RemoteRunners } from "../../static/maze/state/remote-runners.js";
import { Replay } from "../../static/maze/state/replay.js";

const ROWS = ["#######", "#S....#", "#####.#", "......#", "#######"].map((line) =>
  [...line].map((mark) => ".#S".indexOf(mark)),
);
const GRID = new Grid(ROWS);
const EAST = { x: 5, y: 1, z: 5, cx: 1, cy: 0, cz: 0, state: 1 };
const FORWARD = { forward: 1, right: 0, jump: false };

function run(intent, totalMs, frameMs, body = new Body(GRID, EAST, 0)) {
  const updates = [];
  for (let now = frameMs; now <= totalMs; now += frameMs)
    updates.push(...body.advance(intent, now));
  return { body, updates };
}

const near = (actual, expected, within = 0.01) =>
  assert.ok(Math.abs(actual - expected) <= within, `${actual} is not ${expected}`);

test("speed and the rate of updates do not depend on the frame rate", () => {
  for (const frameMs of [4, 16, 40, 200]) {
    const { body, updates } = run(FORWARD, 2000, frameMs);
    near(body.x, 5 + 6 * (2 - 0.06), 0.04);
    assert.equal(updates.length, 40);
  }
});

test("running diagonally is no faster", () => {
  near(run({ ...FORWARD, right: 1 }, 400, 10).body.speed, 6, 0.02);
});

test("a runner slides along a wall without snagging, and round its corner", () => {
  const { updates } = run({ ...FORWARD, right: 1 }, 9000, 10);
  const sliding = updates.filter(({ x }) => x > 9 && x < 22);
  for (const [index, update] of sliding.slice(1).entries()) {
    near(update.z, 7.1);
    near(update.x - sliding[index].x, 0.3 / Math.SQRT2);
  }
  near(updates.at(-1).x, 27.1);
  near(updates.at(-1).z, 17.1);
});

test("a jump lifts the eye by half a unit", () => {
  const heights = run({ ...FORWARD, jump: true }, 1500, 10).updates.map(({ y }) => y);
  assert.ok(heights.every((y) => y >= 1 && y <= 1.5));
  near(Math.max(...heights), 1.5);
});

test("a tab hidden for 20 s comes back without a burst of movement", () => {
  const { body } = run(FORWARD, 500, 10);
  const before = body.x;
  assert.equal(body.advance(FORWARD, 20_500).length, 5);
  near(body.x - before, 1.5);
});

test("a client snaps back once, and not for each update that was in flight", () => {
  const { body, updates } = run(FORWARD, 500, 10);
  body.correct({ x: 6, y: 1, z: 5, time: updates[5].time });
  assert.equal(body.x, 6);
  const [fresh] = body.advance(FORWARD, 600);
  body.correct({ x: 6, y: 1, z: 5, time: updates.at(-1).time });
  assert.ok(body.x > 6);
  body.correct({ x: 6, y: 1, z: 5, time: fresh.time });
  assert.equal(body.x, 6);
});

test("others glide evenly, although they report half as often as the server", () => {
  const remoteRunners = new RemoteRunners();
  for (let time = 0; time <= 500; time += 25) {
    remoteRunners.update([{ ...EAST, id: 1, name: "Bo", x: 0.3 * Math.floor(time / 50) }], time);
  }
  for (let time = 100; time < 600; time += 7) near(remoteRunners.at(time)[0].x, time * 0.006);
});

test("a runner who is reborn is not drawn flying across the maze, and one who left is gone", () => {
  const remoteRunners = new RemoteRunners();
  remoteRunners.update([{ ...EAST, id: 1, name: "Bo", x: 60 }], 0);
  remoteRunners.update([{ ...EAST, id: 1, name: "Bo" }], 25);
  assert.equal(remoteRunners.at(10)[0].x, 5);
  remoteRunners.update([], 50);
  assert.deepEqual(remoteRunners.at(10), []);
});

test("after a gap in the lean feed, changes are skipped until a full state comes", () => {
  const feed = new LeanFeed();
  const read = (number, x, roster) => {
    const frame = new DataView(new ArrayBuffer(19));
    frame.setUint8(8, number);
    frame.setInt16(10, x * 100, true);
    return feed.read(frame.buffer, roster)?.runners.map(({ name, x }) => `${name} ${x}`);
  };
  assert.equal(read(254, 1), undefined);
  assert.deepEqual(read(255, 2, [[7, "Ada"]]), ["Ada 2"]);
  assert.deepEqual(read(0, -2.5), ["Ada -2.5"]);
  assert.equal(read(2, 4), undefined);
  assert.equal(read(3, 5), undefined);
  assert.deepEqual(read(4, 6, [[8, "Bo"]]), ["Bo 6"]);
});

test("on a slow link the view stays within what the server rewinds", () => {
  const delayAt = (pingMs) => {
    const clock = new ViewClock();
    clock.notePing(pingMs);
    clock.noteUpdate(5000, 0);
    return 5000 - clock.viewTime(0);
  };
  assert.deepEqual([0, 100, 200, 400].map(delayAt), [110, 110, 30, 0]);
});

test("the minimap learns of the corridor ahead, and not of what lies behind its walls", () => {
  const rows = new Set(GRID.inViewFrom(GRID.start).map(({ row }) => row));
  assert.deepEqual([...rows].sort(), [0, 1, 2]);
  assert.deepEqual(GRID.exit, { row: 3, column: 0 });
});

test("a replay can be asked for any moment, in any order", () => {
  const row = (id, x) => [id, x, 100, 500, 100, 0, 0, 1, 0];
  const log = [
    ["runner", 0, 1, "Ada", false],
    ["runner", 0, 2, "Pip", true],
    ["frame", 0, [row(1, 500), row(2, 900)]],
    ["beam", 50, 1, 2, [500, 100, 500, 850, 100, 500]],
    ["frame", 100, [row(1, 560)]],
  ];
  const stored = { version: 1, maze: ROWS, log, durationMs: 100, winner: 1 };
  const replay = new Replay(stored);
  const places = (time) => replay.at(time).map(({ name, x }) => `${name} ${x.toFixed(1)}`);
  assert.deepEqual(places(500), ["Ada 5.6"]);
  assert.deepEqual(places(50), ["Ada 5.3", "Pip 9.0"]);
  assert.equal(replay.shotsBetween(0, 50)[0].victim, 2);
  assert.deepEqual(replay.shotsBetween(50, 100), []);
  assert.throws(() => new Replay({ ...stored, version: 2 }), /version 2/);
});
