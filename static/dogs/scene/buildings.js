import { OFFICE_COLOUR } from "../looks.js";

/** @import { Building, Office } from "../protocol.js" */
/** @import { Theme } from "../looks.js" */
/** @import { SeededRandom, Model } from "./model.js" */

const WINDOW = "#a9e2ff";
const TRIM = "#ffffff";
const WOOD = "#7a4a2e";
const MAX_WINDOWS_A_SIDE = 12;

/** @param {Model} model @param {Building} building @param {Theme} theme @param {SeededRandom} random */
export function addHouse(model, { x, y, w, h }, theme, random) {
  const [width, depth] = [w, h].map((side) => Math.max(0.2, side - 0.2));
  const floors = random.pick([1, 1, 2]);
  const height = 0.35 + floors * 0.7;
  const [wall, roof] = [random.pick(theme.walls), random.pick(theme.roofs)];

  for (let side = 0; side < 4; side++) {
    const [length, out] = side % 2 ? [depth, width / 2] : [width, depth / 2];
    model.at(x + w / 2, y + h / 2, (side * Math.PI) / 2);
    addFacade(model, length, out, floors, side === 0);
  }

  // The ridge runs along the longer side.
  const turned = depth > width || (depth === width && random.between(0, 1) < 0.5);
  const [long, short] = turned ? [depth, width] : [width, depth];
  const rise = Math.min(short * 0.38, 1.2);
  const pitch = Math.atan2(rise, short / 2);
  const slope = Math.hypot(rise, short / 2) + 0.22;
  model
    .at(x + w / 2, y + h / 2, turned ? Math.PI / 2 : 0)
    .add("box", "#b9b2a6", [long + 0.1, 0.14, short + 0.1], [0, 0.07, 0])
    .add("box", wall, [long, height, short], [0, height / 2, 0])
    .add("gable", wall, [long, rise, short], [0, height + rise / 2, 0])
    .add("box", "#a2604a", [0.26, 0.7, 0.26], [long * 0.25, height + rise * 0.85, -short * 0.2])
    .add("box", TRIM, [0.33, 0.07, 0.33], [long * 0.25, height + rise * 0.85 + 0.33, -short * 0.2]);
  // Overlapping rows of tiles.
  for (const sign of [-1, 1]) {
    for (let row = 0.5; row < 4; row++) {
      const down = (slope * row) / 4;
      model.add(
        "box",
        roof,
        [long + 0.3, 0.08, slope / 4 + 0.05],
        [0, height + rise + 0.05 - down * Math.sin(pitch), sign * down * Math.cos(pitch)],
        [sign * (pitch - 0.14), 0, 0],
      );
    }
  }
}

/**
 * @param {Model} model @param {number} length @param {number} out @param {number} floors
 * @param {boolean} hasDoor
 */
function addFacade(model, length, out, floors, hasDoor) {
  const bays = Math.min(MAX_WINDOWS_A_SIDE, Math.round(length / 0.9));
  for (let bay = 0; bay < bays; bay++) {
    const along = ((bay + 0.5) / bays - 0.5) * length;
    for (let floor = 0; floor < floors; floor++) {
      if (hasDoor && floor === 0 && bay === bays >> 1) {
        model.add("box", WOOD, [0.38, 0.64, 0.08], [along, 0.44, out]);
        model.add("box", "#d9d2c4", [0.55, 0.12, 0.3], [along, 0.06, out + 0.1]);
      } else {
        const up = 0.58 + floor * 0.7;
        model.add("pane", WOOD, [0.42, 0.42, 1], [along, up, out + 0.015]);
        model.add("pane", WINDOW, [0.33, 0.33, 1], [along, up, out + 0.03]);
      }
    }
  }
}

/** A kiosk with a striped awning and a paw on its sign. @param {Model} model @param {Office} office */
export function addOffice(model, { x, y, offsetX, offsetY, colour = OFFICE_COLOUR }) {
  const navy = "#5451b8";
  model
    .at(x + offsetX, y + offsetY, offsetX || offsetY ? Math.atan2(-offsetX, -offsetY) : 0)
    .add("box", "#e9dfc9", [2.3, 0.06, 2.4], [0, 0.03, 0.15])
    .add("box", navy, [1.8, 1.35, 1.3], [0, 0.68, -0.1])
    .add("box", WINDOW, [1.4, 0.5, 0.06], [0, 0.75, 0.55])
    .add("box", WOOD, [1.7, 0.08, 0.4], [0, 0.48, 0.7])
    .add("box", colour, [2, 0.14, 1.5], [0, 1.42, -0.1]);
  for (let stripe = 0; stripe < 7; stripe++) {
    const cloth = stripe % 2 ? TRIM : colour;
    model.add("box", cloth, [0.28, 0.05, 0.5], [(stripe - 3) * 0.28, 1.26, 0.82], [0.45, 0, 0]);
  }
  model.add("post", navy, [1.2, 0.1, 1.2], [0, 2.05, 0], [Math.PI / 2, 0, 0]);
  model.add("hoop", TRIM, [1.36, 1.36, 0.7], [0, 2.05, 0]);
  model.add("ball", colour, [0.44, 0.36, 0.2], [0, 1.92, 0]);
  for (const angle of [-1.05, -0.36, 0.36, 1.05]) {
    const [right, up] = [Math.sin(angle) * 0.34, 1.96 + Math.cos(angle) * 0.33];
    model.add("ball", colour, [0.17, 0.21, 0.2], [right, up, 0]);
  }
}
