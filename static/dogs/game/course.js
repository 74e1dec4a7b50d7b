// The browser's copy of dogs/rules/dog.py. A course says where a dog is at any later time.

/** @import { Direction, Motion, Move, Point } from "../protocol.js" */
/** @import { Roads } from "./roads.js" */

/**
 * @typedef {object} Course
 * @property {number} time game time in ms at which the dog is at `pos`
 * @property {Point} pos
 * @property {Direction} dir
 * @property {number} velocity along the axis of `dir`, with its sign
 * @property {number} goal where on that axis the dog stops or turns
 * @property {Course} [next] how it goes on from `goal`
 */

/** Each direction's axis and sign. */
export const HEADINGS = { L: [0, -1], R: [0, 1], U: [1, -1], D: [1, 1] };

/**
 * The course that the server describes.
 * @param {Motion} motion @param {number} time @param {Roads} roads
 * @returns {Course}
 */
export function courseOf({ pos, speed, dir, turn }, time, roads) {
  const [axis, sign] = HEADINGS[dir];
  const velocity = speed[axis];
  if (!turn) {
    return { time, pos, dir, velocity, goal: velocity ? roads.reach(pos, axis, sign) : pos[axis] };
  }
  const corner = moved(pos, axis, turn.at);
  const arrival = time + ((turn.at - pos[axis]) / velocity) * 1000;
  const onward = { pos: corner, dir: turn.dir, speed: speedOf(turn.dir, Math.abs(velocity)) };
  return { time, pos, dir, velocity, goal: turn.at, next: courseOf(onward, arrival, roads) };
}

/**
 * The course that an assisted move sets.
 * @param {Course} from @param {Move} move @param {Roads} roads @param {number} dogSpeed
 */
export function steer({ pos, dir, time }, move, roads, dogSpeed) {
  if (!move) return courseOf({ pos, dir, speed: [0, 0] }, time, roads);
  const [axis, sign] = HEADINGS[move];
  const at = roads.junction(pos, axis, sign);
  if (at === undefined || at === pos[1 - axis]) {
    return courseOf({ pos, dir: move, speed: speedOf(move, dogSpeed) }, time, roads);
  }
  const forward = at > pos[1 - axis];
  const towards = axis ? (forward ? "R" : "L") : forward ? "D" : "U";
  const speed = speedOf(towards, dogSpeed);
  return courseOf({ pos, dir: towards, speed, turn: { at, dir: move } }, time, roads);
}

/**
 * What is left of a course at a later time.
 * @param {Course} course @param {number} time
 * @returns {Course}
 */
export function courseAt(course, time) {
  const { pos, velocity, goal } = course;
  const [axis] = HEADINGS[course.dir];
  const end = pos[axis] + velocity * (Math.max(0, time - course.time) / 1000);
  if (!velocity || (goal - end) * velocity > 0 || (end === goal && !course.next)) {
    return { ...course, time, pos: moved(pos, axis, end) };
  }
  if (course.next) return courseAt(course.next, time);
  return { ...course, time, pos: moved(pos, axis, goal), velocity: 0 };
}

/** @param {Direction} dir @param {number} dogSpeed */
export function speedOf(dir, dogSpeed) {
  const [axis, sign] = HEADINGS[dir];
  return moved([0, 0], axis, sign * dogSpeed);
}

/** @param {Point} point @param {number} axis @param {number} coordinate @returns {Point} */
function moved([x, y], axis, coordinate) {
  return axis ? [x, coordinate] : [coordinate, y];
}
