// A recorded game of rivals, for the workshop.
import { SIDES } from "../../../hall/teams/sides.js";
import { Dog } from "../../game/dog.js";
import { Replica } from "../../game/replica.js";
import { NameTags } from "../../hud/name-tags.js";
import { assignRoles } from "../game/catching.js";
import { MirroredTown } from "../game/town.js";
import { FOLLOW_DISTANCE, showArena } from "./arena.js";
import { showCatch } from "./effects.js";

/** @import { Scene } from "../../../workshop/game.js" */
/** @import { Point, State } from "../../protocol.js" */
/** @import { View } from "../../scene/view.js" */
/** @import { Frame, MirroredMap } from "../protocol.js" */
/** @import { Arena } from "./arena.js" */

/** @implements {Scene<Frame>} */
export class RivalsScene {
  #view;
  #tags;
  /** @type {{ setup: unknown, town: MirroredTown, arena: Arena, replica: Replica } | undefined} */
  #shown;
  #follows = false;
  #ownSeat = 0;

  /** @param {View} view */
  constructor(view) {
    this.#view = view;
    this.#tags = new NameTags(view);
  }

  /** @param {{ map: MirroredMap }} setup @param {Frame} first @param {string[]} names */
  show(setup, first, names, ownSeat = 0) {
    this.#ownSeat = ownSeat;
    const kept = this.#shown?.setup === setup ? this.#shown?.town : undefined;
    const town = kept ?? new MirroredTown(setup.map);
    const setting = { bagCapacity: setup.map.bagCapacity };
    const replica = new Replica(/** @type {State} */ ({ seq: 0, time: 0, setting }), town.roads);
    for (const [seat, [x, y, dir]] of first.dogs.entries()) {
      const dog = new Dog(seat, { time: 0, pos: [x, y], dir, velocity: 0, goal: 0 });
      const side = Math.floor((2 * seat) / first.dogs.length);
      replica.dogs.set(seat, Object.assign(dog, { side, name: names[seat] ?? SIDES[side].name }));
    }
    this.#shown = { setup, town, replica, arena: showArena(this.#view, town) };
    if (!kept) this.follow(this.#follows);
  }

  /** @param {boolean} isOn */
  follow(isOn) {
    this.#follows = isOn;
    if (isOn) this.#view.rig.closeIn(FOLLOW_DISTANCE);
    else if (this.#shown) this.#view.rig.overlook(this.#shown.town, false);
  }

  /** @param {Frame} from @param {Frame} to @param {number} share @param {number} seconds */
  draw(from, to, share, seconds) {
    if (!this.#shown) return;
    const { town, arena, replica } = this.#shown;
    const scattered = from.dazed.map((seat) => posOf(from, seat));
    // The scene knows a thing by its object, so those that stay keep theirs.
    replica.things = new Map(
      from.things.map(([id, type, x, y]) => {
        const known = replica.things.get(id);
        if (known?.pos[0] === x && known.pos[1] === y) return [id, known];
        const thrower = scattered.find((pos) => Math.hypot(pos[0] - x, pos[1] - y) < 4);
        return [id, { type, pos: [x, y], from: thrower }];
      }),
    );
    for (const dog of replica.dogs.values()) place(dog, from, to, share);
    const own = replica.dogs.get(this.#ownSeat);
    const followed = this.#follows ? own : undefined;
    assignRoles(replica.dogs.values(), followed, town, 0);
    arena.update(replica, 0, (from.crownIn ?? 0) * 1000);
    this.#view.draw(seconds, { replica, now: 0, own: followed });
    this.#tags.show([...replica.dogs.values()], 0, own);
  }

  /** @param {Frame} from @param {Frame} to */
  pass(from, to) {
    if (!this.#shown) return;
    const { town, replica } = this.#shown;
    for (const seat of to.dazed.filter((each) => !from.dazed.includes(each))) {
      showCatch(this.#view, this.#tags, posOf(to, seat));
    }
    for (const [side, pos] of town.officeSpots.entries()) {
      const [points, dog] = [to.scores[side] - from.scores[side], replica.dogs.get(0)];
      if (!points || !dog) continue;
      this.#view.celebrate({ dog, picked: [], points }, pos);
      this.#tags.pop(`+${points}`, pos, "points");
    }
  }

  /** @param {Frame} frame */
  scores({ scores }) {
    const ownSide = this.#shown?.replica.dogs.get(this.#ownSeat)?.side;
    const rows = SIDES.map(({ name }, side) => ({
      name,
      score: scores[side],
      isOwn: side === ownSide,
    }));
    return rows.sort((one, other) => other.score - one.score);
  }
}

/** @param {Frame} frame @param {number} seat @returns {Point} */
function posOf(frame, seat) {
  const [x, y] = frame.dogs[seat];
  return [x, y];
}

/** @param {Dog} dog @param {Frame} from @param {Frame} to @param {number} share */
function place(dog, from, to, share) {
  const [start, end] = [posOf(from, dog.id), posOf(to, dog.id)];
  const pos = /** @type {Point} */ (start.map((at, axis) => at + (end[axis] - at) * share));
  const [, , dir] = (share ? to : from).dogs[dog.id];
  const velocity = String(start) === String(end) ? 0 : 1;
  dog.course = { time: 0, pos, dir, velocity, goal: Infinity };
  dog.bag = from.bags[dog.id].map((type, id) => ({ id, type }));
  dog.dazedUntil = from.dazed.includes(dog.id) ? Infinity : 0;
}
