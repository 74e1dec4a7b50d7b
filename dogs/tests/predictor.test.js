import assert from "node:assert/strict";
import { test } from "node:test";
import { GameClock } from "../../static/dogs/game/clock.js";
import { Predictor } from "../../static/dogs/game/predictor.js";
import { Replica } from "../../static/dogs/game/replica.js";
import { Roads } from "../../static/dogs/game/roads.js";

const ROADS = [
  { x0: 0, y0: 0, x1: 20 },
  { x0: 10, y0: 0, y1: 10 },
];
const STANDING = { pos: [0, 0], speed: [0, 0], dir: "U" };

function setUp() {
  const setting = { dogSpeed: 4, retireAfter: 60_000 };
  const state = { seq: 0, time: 0, setting, players: { 1: STANDING } };
  const replica = new Replica(state, new Roads(ROADS));
  const dog = replica.dogs.get(1);
  return { replica, dog, predictor: new Predictor(dog, replica, 0) };
}

test("a key is answered at once, and sent once", () => {
  const { predictor, dog } = setUp();
  assert.deepEqual(predictor.steer(["R"], 0), { move: "R", time: 0 });
  assert.deepEqual(dog.poseAt(250), { pos: [1, 0], dir: "R", running: true });
  assert.equal(predictor.steer(["R"], 250), undefined);
  assert.equal(predictor.steer([], 500).move, "");
});

test("old news of the own dog does not undo a move that is on its way", () => {
  const { predictor, dog, replica } = setUp();
  predictor.steer(["R"], 0);
  replica.apply({ seq: 1, time: 10, players: { 1: { ...STANDING, score: 5 } } }, 20);
  assert.deepEqual([dog.poseAt(250).pos, dog.score], [[1, 0], 5]);
});

test("the dog settles on the server's position without a jump", () => {
  const { predictor, dog } = setUp();
  predictor.steer(["R"], 0);
  predictor.reconcile({ time: 100, pos: [0, 0], speed: [4, 0], dir: "R" }, 0, 200);
  assert.ok(Math.abs(dog.poseAt(200).pos[0] - 0.8) < 1e-9);

  predictor.steer([], 1000);
  predictor.reconcile({ time: 1200, pos: [4.4, 0], speed: [0, 0], dir: "R" }, 1000, 1300);
  const path = Array.from({ length: 80 }, (_, frame) => dog.poseAt(1300 + frame * 16).pos[0]);
  assert.ok(path.every((x, frame) => Math.abs(x - (path[frame - 1] ?? 3.7)) < 0.1));
  assert.ok(Math.abs(path.at(-1) - 4.4) < 0.001);
});

test("holding two keys runs along one road and into the next", () => {
  const { predictor, dog } = setUp();
  const sent = [];
  for (let now = 0; now < 4000; now += 16) sent.push(predictor.steer(["D", "R"], now)?.move);
  assert.deepEqual(sent.filter(Boolean), ["R", "D"]);
  assert.equal(dog.courseAt(4000).pos[0], 10);
});

test("the time to retirement runs only while the dog stands", () => {
  const { predictor } = setUp();
  assert.equal(predictor.msUntilRetirement(50_000), 10_000);
  predictor.steer(["R"], 50_000);
  predictor.steer([], 52_000);
  assert.equal(predictor.msUntilRetirement(53_000), 59_000);
});

test("the clock never runs backwards for a late message", () => {
  const clock = new GameClock();
  clock.set(5000, 0, true);
  const before = clock.read(1000);
  clock.observe(5600, 1000);
  assert.ok(clock.read(1016) > before);
});
