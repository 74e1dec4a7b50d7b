import { courseOf } from "./course.js";
import { Dog } from "./dog.js";

/** @import { Changes, Player, Point, State, Thing } from "../protocol.js" */
/** @import { Roads } from "./roads.js" */

/** @typedef {{ dog: Dog, picked: number[], points: number }} Gain the types found, and the score */

/** The session as the server's `state` and `changes` describe it. */
export class Replica {
  /** @type {Map<number, Dog>} */
  dogs = new Map();
  /** @type {Map<number, Thing>} */
  things = new Map();

  /** @param {State} state @param {Roads} roads */
  constructor(state, roads) {
    this.roads = roads;
    this.setting = state.setting;
    this.seq = state.seq - 1;
    this.apply(state, state.time);
  }

  /** @param {Changes} changes */
  isNext(changes) {
    return changes.seq === this.seq + 1;
  }

  /** @param {Changes} changes @param {number} now @returns {Gain[]} */
  apply({ seq, time, players = {}, left = [], lostObjects = {}, taken = [] }, now) {
    this.seq = seq;
    for (const [id, thing] of Object.entries(lostObjects)) this.things.set(Number(id), thing);
    for (const id of taken) this.things.delete(id);
    for (const id of left) this.dogs.delete(id);
    return Object.entries(players).flatMap(([id, player]) =>
      this.#update(Number(id), player, time, now),
    );
  }

  /** How fast a dog runs when it does. @param {Dog} _dog */
  speedOf(_dog) {
    return this.setting.dogSpeed;
  }

  /** Best first. Of two with one score, the one that joined first. */
  standings() {
    return [...this.dogs.values()].sort((a, b) => b.score - a.score || a.id - b.id);
  }

  /** @param {number} id @param {Player} player @param {number} time @param {number} now */
  #update(id, player, time, now) {
    const course = courseOf(player, time, this.roads);
    const known = this.dogs.get(id);
    const dog = known ?? new Dog(id, course);
    if (known && !dog.unanswered) dog.follow(course, now);
    const { name, shownName = name, bag = dog.bag, score = dog.score } = player;
    if (shownName !== undefined) Object.assign(dog, { name: shownName, isBot: !player.person });
    const picked = bag.filter((thing) => !dog.bag.some((held) => held.id === thing.id));
    const gain = { dog, picked: picked.map((thing) => thing.type), points: score - dog.score };
    this.dogs.set(id, Object.assign(dog, { bag, score }));
    return known && (gain.points || picked.length) ? [gain] : [];
  }
}

/** @param {Point} from @param {Iterable<Point>} points */
export function nearest([x, y], points) {
  let [best, least] = [/** @type {Point | undefined} */ (undefined), Infinity];
  for (const point of points) {
    const distance = Math.abs(point[0] - x) + Math.abs(point[1] - y);
    if (distance < least) [best, least] = [point, distance];
  }
  return best;
}
