import { Replica } from "../../game/replica.js";

/** @import { Dog } from "../../game/dog.js" */
/** @import { Roads } from "../../game/roads.js" */
/** @import { Changes, Point } from "../../protocol.js" */
/** @import { Catch, RivalsState } from "../protocol.js" */

/** A game of rivals as the server describes it. */
export class RivalsReplica extends Replica {
  /** The things of a bag that is about to scatter, with where it is. @type {Map<number, Point>} */
  thrown = new Map();

  /** @param {RivalsState} state @param {Roads} roads */
  constructor(state, roads) {
    super(state, roads);
    this.slowdown = state.setting.slowdown;
    this.teams = state.teams;
    this.crownAt = state.crownAt ?? 0;
    for (const [id, dog] of this.dogs) {
      const { team, dazedUntil = 0 } = state.players[id];
      Object.assign(dog, { side: team, dazedUntil });
    }
  }

  get isPlaying() {
    return this.teams.phase === "playing";
  }

  /** By side. */
  get scores() {
    const scores = [0, 0];
    for (const { side = 0, score } of this.dogs.values()) scores[side] += score;
    return scores;
  }

  /** @param {Dog} dog */
  speedOf(dog) {
    return this.setting.dogSpeed * (1 - this.slowdown * dog.bag.length);
  }

  /** @param {Changes} changes @param {number} now */
  apply(changes, now) {
    const gains = super.apply(changes, now);
    // The base class applies the first state before this one has its fields.
    for (const [id, from] of this.thrown ?? []) Object.assign(this.things.get(id) ?? {}, { from });
    this.thrown?.clear();
    return gains;
  }

  /** The `changes` that empty the bag come next. @param {Catch} caught @param {number} now */
  noteCatch({ dog: id, until, things }, now) {
    const dog = /** @type {Dog} */ (this.dogs.get(id));
    dog.dazedUntil = until;
    for (const thing of things) this.thrown.set(thing, dog.poseAt(now).pos);
    return dog;
  }
}
