import { courseAt } from "./course.js";

/** @import { Carried, Point } from "../protocol.js" */
/** @import { Course } from "./course.js" */

const CORRECTION_MS = 110;
const MAX_CORRECTION = 4;

/** A dog as the player sees it: when its course is corrected, it slides there and does not jump. */
export class Dog {
  name = "";
  isBot = false;
  score = 0;
  /** @type {Carried[]} */
  bag = [];
  /** How far ahead of the others it is shown, in ms. Only the player's own dog is. */
  lead = 0;
  /** Moves that the server has yet to answer. Until it does, what it says of the course is old. */
  unanswered = 0;
  /** Its pack, in rivals. @type {number | undefined} */
  side;
  /** The game time until which it stands after it was caught. */
  dazedUntil = 0;
  /** What it is to the player's dog: one to catch, or one to run from. @type {"prey" | "threat" | ""} */
  role = "";
  #correction = { x: 0, y: 0, time: 0 };

  /** @param {number} id @param {Course} course */
  constructor(id, course) {
    this.id = id;
    this.course = course;
  }

  /** @param {number} now */
  courseAt(now) {
    return courseAt(this.course, now + this.lead);
  }

  /** Where to draw it. @param {number} now */
  poseAt(now) {
    const { pos, dir, velocity } = this.courseAt(now);
    const left = Math.exp(-Math.max(0, now - this.#correction.time) / CORRECTION_MS);
    /** @type {Point} */
    const shown = [pos[0] + this.#correction.x * left, pos[1] + this.#correction.y * left];
    return { pos: shown, dir, running: velocity !== 0 };
  }

  /** @param {Course} course @param {number} now */
  follow(course, now, lead = this.lead) {
    const [oldX, oldY] = this.poseAt(now).pos;
    this.course = course;
    this.lead = lead;
    const [x, y] = this.courseAt(now).pos;
    const near = Math.hypot(oldX - x, oldY - y) < MAX_CORRECTION;
    this.#correction = { x: near ? oldX - x : 0, y: near ? oldY - y : 0, time: now };
  }
}
