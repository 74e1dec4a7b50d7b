import { Color, MathUtils } from "three";
import { SIDES } from "../../hall/teams/sides.js";

/** @import { Grid } from "../state/grid.js" */

export const NIGHT = new Color("#140f33");
/** No wall and no runner is green: green is the way out. */
export const EXIT = new Color("#4dff9a");

const DISTRICTS = ["#ff4fc3", "#2fd8ff", "#ff8a5c", "#8f6bff"].map((hex) => new Color(hex));
export const SIDE_COLOURS = SIDES.map(({ colour }) => new Color(colour));
/** In flags each base lies in a quarter of its team's colour. */
const ARENA_DISTRICTS = ["#ff8a3c", "#ff4fc3", "#8f6bff", "#3f9bff"].map((hex) => new Color(hex));
const RUNNERS = [
  ...["#ff5fa8", "#3fd6ff", "#ffc53d", "#a883ff", "#ff7a45", "#f2f0ff", "#5b8cff", "#ff4d5e"],
  ...["#ffa3e0", "#9be8ff", "#fff07a", "#d45bff"],
].map((hex) => new Color(hex));

/** Each quarter of the maze has its own colour. @param {Grid} grid @param {number} x @param {number} z */
export function districtColour(grid, x, z) {
  const [east, south] = [x, z].map((at) => MathUtils.smoothstep(at - grid.middle, -9, 9));
  const [northWest, northEast, southWest, southEast] = grid.exit ? DISTRICTS : ARENA_DISTRICTS;
  return northWest
    .clone()
    .lerp(northEast, east)
    .lerp(southWest.clone().lerp(southEast, east), south);
}

/** @param {number} id @param {number} [side] in flags */
export const runnerColour = (id, side) =>
  side === undefined ? RUNNERS[id % RUNNERS.length] : SIDE_COLOURS[side];
