// What the playing page and the watching page both begin with.
import { find, pageData } from "../hall/dom.js";
import { View } from "./scene/view.js";

/** @import { TownMap } from "./protocol.js" */

const LONGEST_FRAME_S = 0.5;

/**
 * The view and the towns, or nothing without WebGL.
 * @template T @param {new (map: any) => T} Kind of town
 */
export function startUp(Kind) {
  const view = View.create(find("canvas.scene", HTMLCanvasElement));
  find("[data-during=message]").hidden = !view;
  /** @type {TownMap[]} */
  const maps = pageData("maps-data");
  return view && { view, towns: maps.map((map) => new Kind(map)) };
}

/** @param {(seconds: number) => void} draw gets the time since the last frame */
export function animate(draw) {
  let last = performance.now();
  const frame = () => {
    const now = performance.now();
    requestAnimationFrame(frame);
    draw(Math.min((now - last) / 1000, LONGEST_FRAME_S));
    last = now;
  };
  requestAnimationFrame(frame);
}
