// A runner's place and direction of view, and motion between such poses.

/** @typedef {{x: number, y: number, z: number}} Point */
/** @typedef {Point & {cx: number, cy: number, cz: number, state: number}} Pose */
/** @typedef {Pose & {time: number}} TimedPose */

export const [STANDING, RUNNING, JUMPING] = [0, 1, 2];

/** The turn about the vertical; 0 looks along -z, as a three.js camera does. @param {Pose} pose */
export const yawOf = (pose) => Math.atan2(-pose.cx, -pose.cz);

/** @param {Pose} pose */
export const pitchOf = (pose) => Math.atan2(pose.cy, Math.hypot(pose.cx, pose.cz));

/** The direction of view for a turn and a tilt. @param {number} yaw @param {number} pitch */
export const viewAt = (yaw, pitch) => ({
  cx: -Math.sin(yaw) * Math.cos(pitch),
  cy: Math.sin(pitch),
  cz: -Math.cos(yaw) * Math.cos(pitch),
});

/** @param {number} value @param {number} low @param {number} high */
export const clamp = (value, low, high) => Math.max(low, Math.min(high, value));

/** @param {Pose} from @param {Pose} to @param {number} share @returns {Pose} */
export function blend(from, to, share) {
  /** @param {Exclude<keyof Pose, "state">} key */
  const mix = (key) => from[key] + (to[key] - from[key]) * share;
  const state = share < 1 ? from.state : to.state;
  return {
    x: mix("x"),
    y: mix("y"),
    z: mix("z"),
    cx: mix("cx"),
    cy: mix("cy"),
    cz: mix("cz"),
    state,
  };
}

/**
 * The index of the last item at or before `time`, or -1.
 * @param {{time: number}[]} items in order of time @param {number} time
 */
export function indexBefore(items, time) {
  let [low, high] = [0, items.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (items[middle].time <= time) low = middle + 1;
    else high = middle;
  }
  return low - 1;
}

/**
 * The pose at `time` along a path, which stands still before its start and after its end.
 * @param {TimedPose[]} path @param {number} time @returns {Pose}
 */
export function poseAt(path, time) {
  const index = indexBefore(path, time);
  const [from, to] = [path[index], path[index + 1]];
  if (!from || !to) return from ?? to;
  return blend(from, to, (time - from.time) / (to.time - from.time));
}
