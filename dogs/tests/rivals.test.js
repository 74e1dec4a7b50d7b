import assert from "node:assert/strict";
import { test } from "node:test";
import { Predictor } from "../../static/dogs/game/predictor.js";
import { Roads } from "../../static/dogs/game/roads.js";
import { assignRoles } from "../../static/dogs/rivals/game/catching.js";
import { RivalsReplica } from "../../static/dogs/rivals/game/replica.js";

const bagOf = (count) => Array.from({ length: count }, (_, id) => ({ id, type: 0 }));
const standing = (team, load, x = 0) => ({
  pos: [x, 0],
  speed: [0, 0],
  dir: "R",
  team,
  bag: bagOf(load),
  score: 10,
});

function setUp(...dogs) {
  const setting = { dogSpeed: 5, slowdown: 0.1 };
  const state = { seq: 0, time: 0, setting, players: { ...dogs }, teams: { phase: "playing" } };
  const replica = new RivalsReplica(state, new Roads([{ x0: 0, y0: 0, x1: 20 }]));
  const dog = replica.dogs.get(0);
  return { replica, dog, predictor: new Predictor(dog, replica, 0) };
}

test("a dog is predicted at the speed that its bag allows", () => {
  const { predictor, dog } = setUp(standing(0, 4));
  predictor.steer(["R"], 0);
  assert.deepEqual(dog.poseAt(1000).pos, [3, 0]);
});

test("a dazed dog's move is sent, and not shown", () => {
  const { predictor, dog, replica } = setUp(standing(0, 1, 7));
  replica.noteCatch({ dog: 0, by: 1, until: 2000, things: [0] }, 0);
  replica.apply({ seq: 1, time: 0, lostObjects: { 0: { type: 0, pos: [9, 0] } } }, 0);
  assert.equal(predictor.steer(["R"], 100).move, "R");
  assert.deepEqual(dog.poseAt(1000).pos, [7, 0]);
  assert.deepEqual(replica.things.get(0).from, [7, 0]);
});

test("rivals are marked by their bags, but not where they are safe", () => {
  const rivals = [standing(1, 1), standing(1, 2), standing(1, 3), standing(1, 3, 20)];
  const { dog, replica } = setUp(standing(0, 2), standing(0, 3), ...rivals);
  assignRoles(replica.dogs.values(), dog, { isSafe: (_, [x]) => x === 20 }, 0);
  const roles = [...replica.dogs.values()].map(({ role }) => role);
  assert.deepEqual(roles, ["", "", "threat", "", "prey", ""]);
  assert.deepEqual(replica.scores, [20, 40]);
});
