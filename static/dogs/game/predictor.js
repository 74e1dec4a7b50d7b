import { courseOf, HEADINGS, steer } from "./course.js";
import { MIN_ROOM_TO_TURN } from "./roads.js";

/** @import { Direction, Move, MoveTaken, Point } from "../protocol.js" */
/** @import { Dog } from "./dog.js" */
/** @import { Replica } from "./replica.js" */

const MAX_LEAD_MS = 300;

/** Moves the player's own dog at once, and corrects it when the server's answer comes. */
export class Predictor {
  /** @type {Move} */
  #move;
  #replica;
  #idleSince;

  /** @param {Dog} dog @param {Replica} replica @param {number} idleSince */
  constructor(dog, replica, idleSince) {
    this.dog = dog;
    this.#replica = replica;
    this.#idleSince = idleSince;
    this.#move = dog.course.velocity ? (dog.course.next ?? dog.course).dir : "";
  }

  /**
   * Take the first wanted direction that leads anywhere, so that holding two keys runs along one
   * road and into the next.
   * @param {Direction[]} wanted @param {number} now
   * @returns {{ move: Move, time: number } | undefined} the move to send, if it is a new one
   */
  steer(wanted, now) {
    const replica = this.#replica;
    const course = this.dog.courseAt(now);
    if (course.velocity) this.#idleSince = now;
    const move =
      wanted.find((dir) => this.#isOpen(course.pos, dir)) ??
      wanted.find((dir) => dir === this.#move) ??
      wanted.at(0) ??
      "";
    if (move === this.#move) return undefined;
    this.#move = move;
    if (move) this.#idleSince = now;
    this.dog.unanswered += 1;
    // The server keeps a dazed dog's move, and says so when the dog makes it.
    if (now >= this.dog.dazedUntil) {
      this.dog.follow(steer(course, move, replica.roads, replica.speedOf(this.dog)), now);
    }
    return { move, time: now };
  }

  /** @param {MoveTaken} answer @param {number} sentAt @param {number} now */
  reconcile(answer, sentAt, now) {
    const { dog } = this;
    dog.unanswered -= 1;
    if (dog.unanswered) return;
    // Shown this far ahead, the dog is where the server will have it when the next move arrives.
    const delay = Math.min(Math.max(answer.time - sentAt, -MAX_LEAD_MS), MAX_LEAD_MS);
    const lead = dog.lead + (delay - dog.lead) * 0.25;
    dog.follow(courseOf(answer, answer.time, this.#replica.roads), now, lead);
  }

  /** @param {number} now */
  msUntilRetirement(now) {
    return (this.#replica.setting.retireAfter ?? Infinity) - (now - this.#idleSince);
  }

  /** @param {Point} pos @param {Direction} dir */
  #isOpen(pos, dir) {
    const { roads } = this.#replica;
    const [axis, sign] = HEADINGS[dir];
    const room = (roads.reach(pos, axis, sign) - pos[axis]) * sign;
    return room > MIN_ROOM_TO_TURN || roads.junction(pos, axis, sign) !== undefined;
  }
}
