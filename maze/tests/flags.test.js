import assert from "node:assert/strict";
import { test } from "node:test";
import { findRoute } from "../../static/maze/flags/route.js";
import { FlagsSession } from "../../static/maze/flags/session.js";
import { Grid } from "../../static/maze/state/grid.js";

const draw = (...lines) => lines.map((line) => [...line].map((mark) => ".#S?".indexOf(mark)));
const ROWS = ["#####", "#S..?", "#.#??", "#.???", "?????"];
const [SUN, MOON] = [
  { x: 5, z: 5 },
  { x: 15, z: 15 },
];
const AT_HOME = [SUN, MOON].map((base) => ({
  state: "home",
  base,
  carrier: null,
  place: base,
  seen: true,
}));

function playing() {
  const listeners = {};
  const on = (name, listener) =>
    Object.assign(listeners, { [name]: [...(listeners[name] ?? []), listener] });
  const session = new FlagsSession({ on, emit() {} }, [[2]], () => 0);
  const hear = (name, ...given) => {
    for (const listener of listeners[name]) listener(...given);
  };
  const describe = (flags, alive = true) =>
    hear("serverDescribesRoom", {
      phase: "race",
      flags,
      runners: [{ id: 7, alive, shielded: true }],
    });
  hear("serverAcceptsPlayer", draw(...ROWS), {
    id: 7,
    ...SUN,
    y: 1,
    cx: 1,
    cy: 0,
    cz: 0,
    state: 0,
  });
  hear("serverDescribesTeams", { phase: "playing", seats: [{ side: 0 }, { side: 1 }] }, 0, null);
  describe(AT_HOME);
  return { session, describe };
}

test("the route leads through what is unexplored, until that turns out to be wall", () => {
  const grid = new Grid(draw(...ROWS));
  const corner = () => findRoute(grid, SUN, MOON)[2];
  assert.deepEqual(corner(), { x: 5, z: 15 });
  grid.reveal([[3, 2, 1]]);
  assert.deepEqual(corner(), { x: 15, z: 5 });
  assert.equal(grid.isOpen(2, 3), false);
});

test("a carrier is slow, cannot fire, and is led home", () => {
  const { session, describe } = playing();
  assert.deepEqual([session.destination, session.charge], [MOON, 1]);
  describe([AT_HOME[0], { ...AT_HOME[1], state: "carried", carrier: 7, place: null }]);
  session.run({ forward: 0, right: 0, jump: false });
  assert.deepEqual([session.destination, session.fire(), session.body.pace], [SUN, false, 0.75]);
});

test("whoever takes the seat of a runner that was hit waits in its place", () => {
  const { session, describe } = playing();
  describe(AT_HOME, false);
  assert.deepEqual([session.role, session.canMove], ["dead", false]);
});
