// A trial in the game's own scene.
import { make } from "../../hall/dom.js";
import { courseOf } from "../game/course.js";
import { Dog } from "../game/dog.js";
import { Replica } from "../game/replica.js";
import { Town } from "../game/town.js";
import { NameTags } from "../hud/name-tags.js";
import { RivalsScene } from "../rivals/scene/replay.js";
import { View } from "../scene/view.js";

/** @import { Scene } from "../../workshop/game.js" */
/** @import { Carried, Motion, Point, State, Thing } from "../protocol.js" */

/**
 * @typedef {Motion & { id: number, name: string, seat: number | null, bag: Carried[], score: number }} Runner
 * @typedef {{ dogs: Runner[], lostObjects: Record<string, Thing> }} Frame
 */

const SCORES_SHOWN = 6;

/** @param {HTMLElement} stage @param {string} [mode] */
export async function createScene(stage, mode) {
  const canvas = make("canvas", { className: "scene" });
  stage.append(canvas, make("div", { id: "tags", className: "hud", ariaHidden: "true" }));
  const view = View.create(canvas);
  return view && (mode === "rivals" ? new RivalsScene(view) : new TownScene(view));
}

/** @implements {Scene<Frame>} */
class TownScene {
  #view;
  #tags;
  /** @type {{ setup: unknown, town: Town, replica: Replica } | undefined} */
  #shown;
  /** @type {string[]} */
  #names = [];
  #follows = false;

  /** @param {View} view */
  constructor(view) {
    this.#view = view;
    this.#tags = new NameTags(view);
  }

  /** @param {any} setup @param {Frame} _first @param {string[]} names */
  show(setup, _first, names) {
    const kept = this.#shown?.setup === setup ? this.#shown?.town : undefined;
    const town = kept ?? new Town(setup.config.maps[0]);
    const setting = { bagCapacity: setup.config.defaultBagCapacity ?? Infinity };
    const replica = new Replica(/** @type {State} */ ({ seq: 0, time: 0, setting }), town.roads);
    this.#shown = { setup, town, replica };
    this.#names = names;
    this.#view.showTown(town);
    if (!kept) this.follow(this.#follows);
  }

  /** @param {boolean} isOn */
  follow(isOn) {
    this.#follows = isOn;
    if (isOn) this.#view.rig.closeIn();
    else if (this.#shown) this.#view.rig.overlook(this.#shown.town, false);
  }

  /** @param {Frame} from @param {Frame} to @param {number} share @param {number} seconds */
  draw(from, to, share, seconds) {
    if (!this.#shown) return;
    const { replica } = this.#shown;
    // The scene knows a dog or a thing by its object, so those that stay keep theirs.
    replica.things = new Map(
      Object.entries(from.lostObjects).map(([id, thing]) => [
        Number(id),
        replica.things.get(Number(id)) ?? thing,
      ]),
    );
    replica.dogs = new Map(
      from.dogs.map((runner) => [
        runner.id,
        this.#place(replica, runner, later(runner, to), share),
      ]),
    );
    const first = from.dogs.find(({ seat }) => seat === 0);
    const own = first && this.#names.length === 1 ? replica.dogs.get(first.id) : undefined;
    this.#view.draw(seconds, { replica, now: 0, own: this.#follows ? own : undefined });
    this.#tags.show([...replica.dogs.values()], 0, own);
  }

  /** @param {Frame} from @param {Frame} to */
  pass(from, to) {
    for (const runner of from.dogs) {
      const { pos, bag, score } = later(runner, to);
      const [dog, points] = [this.#shown?.replica.dogs.get(runner.id), score - runner.score];
      if (!dog || (!points && bag.length <= runner.bag.length)) continue;
      this.#view.celebrate({ dog, picked: [], points }, pos);
      if (points) this.#tags.pop(`+${points}`, pos, "points");
    }
  }

  /** @param {Frame} frame */
  scores({ dogs }) {
    if (dogs.length === 1 && !dogs[0].score) return [];
    const ranked = dogs.toSorted((one, other) => other.score - one.score);
    return ranked.slice(0, SCORES_SHOWN).map((runner) => ({
      name: this.#nameOf(runner),
      score: runner.score,
      isOwn: runner.seat !== null,
    }));
  }

  /** @param {Replica} replica @param {Runner} from @param {Runner} to @param {number} share */
  #place(replica, from, to, share) {
    const pos = /** @type {Point} */ (from.pos.map((at, axis) => at + (to.pos[axis] - at) * share));
    const { dir, speed } = share ? to : from;
    const course = courseOf({ pos, dir, speed }, 0, replica.roads);
    const dog = replica.dogs.get(from.id) ?? new Dog(from.id, course);
    return Object.assign(dog, { course, name: this.#nameOf(from), bag: from.bag });
  }

  /** @param {Runner} runner */
  #nameOf({ seat, name }) {
    return seat === null ? name : this.#names[seat];
  }
}

/** The same dog in a later frame, unless it has left. @param {Runner} runner @param {Frame} frame */
function later(runner, frame) {
  return frame.dogs.find(({ id }) => id === runner.id) ?? runner;
}
