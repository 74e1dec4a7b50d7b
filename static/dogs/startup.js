// What the playing page and the watching page both begin with.
import { find } from "../hall/dom.js";
import { fetchTowns } from "./api.js";
import { announce } from "./hud/phases.js";
import { View } from "./scene/view.js";

const RETRY_MS = 1500;
const LONGEST_FRAME_S = 0.5;

/**
 * Try until the server answers.
 * @template T
 * @param {() => Promise<T>} attempt @param {(error: unknown) => boolean} [isFinal]
 * @returns {Promise<T>}
 */
export async function retry(attempt, isFinal = () => false) {
  for (;;) {
    try {
      return await attempt();
    } catch (error) {
      if (isFinal(error)) throw error;
      announce("The hall cannot be reached. Trying again…");
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
  }
}

/** The view and the towns, or nothing without WebGL. */
export async function startUp() {
  const view = View.create(find("canvas.scene", HTMLCanvasElement));
  find("[data-during=message]").hidden = !view;
  return view && { view, towns: await retry(fetchTowns) };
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
