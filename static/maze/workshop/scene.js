// A trial in the game's own scene.
import { make } from "../../hall/dom.js";
import { World } from "../scene/world.js";
import { CELL, Grid } from "../state/grid.js";
import { blend } from "../state/poses.js";
import { FlagsScene } from "./flags-scene.js";

/** @import { Scene } from "../../workshop/game.js" */
/** @import { DrawnRunner } from "../scene/figures.js" */
/** @import { Point } from "../state/poses.js" */

/**
 * @typedef {object} Frame
 * @property {number[][] | null} maze in a trial's first frame
 * @property {(DrawnRunner & { seat: number | null })[]} runners
 * @property {[Point, Point, number, number | null][]} shots the two ends, the shooter, the victim
 */

/** @param {HTMLElement} stage @param {string} [mode] */
export async function createScene(stage, mode) {
  const canvas = stage.appendChild(make("canvas", { className: "scene" }));
  if (mode === "flags") return FlagsScene.create(canvas);
  const world = World.create(canvas);
  return world && new MazeScene(world);
}

/** @implements {Scene<Frame>} */
class MazeScene {
  #world;
  /** @type {string[]} */
  #names = [];
  #follows = false;

  /** @param {World} world */
  constructor(world) {
    this.#world = world;
  }

  /** @param {unknown} _setup @param {Frame} first @param {string[]} names */
  show(_setup, first, names) {
    if (first.maze) this.#world.show(new Grid(first.maze));
    this.#names = names;
  }

  /** @param {boolean} isOn */
  follow(isOn) {
    this.#follows = isOn;
  }

  /** @param {Frame} from @param {Frame} to @param {number} share @param {number} seconds */
  draw(from, to, share, seconds) {
    const runners = from.runners.map((runner) => {
      const next = to.runners.find(({ id }) => id === runner.id);
      const glides = next && Math.hypot(next.x - runner.x, next.z - runner.z) < CELL;
      const name = runner.seat === null ? runner.name : this.#names[runner.seat];
      return { ...runner, ...(glides && blend(runner, next, share)), name };
    });
    const own = runners.find(({ seat }) => seat === 0);
    if (this.#follows && own) this.#world.lookFrom(own);
    else this.#world.lookFromAbove();
    this.#world.render(runners, seconds);
  }

  /** @param {Frame} _from @param {Frame} to */
  pass(_from, to) {
    for (const [start, end, shooter, victim] of to.shots) {
      this.#world.showShot(start, end, shooter, victim ?? undefined);
    }
  }

  scores() {
    return [];
  }
}
