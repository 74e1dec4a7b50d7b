/** @import { Theme } from "../looks.js" */
/** @import { Town } from "../game/town.js" */
/** @import { SeededRandom, Model } from "./model.js" */

const MAX_TRIES = 1800;
const BARK = "#7d5236";

/**
 * Trees, bushes and flowers wherever they hide neither a road nor a building.
 * @param {Model} model @param {Town} town @param {Theme} theme @param {SeededRandom} random
 * @param {number} verge how far the land reaches beyond the town
 */
export function addPlants(model, town, theme, random, verge) {
  const tries = Math.min(MAX_TRIES, (town.width + 2 * verge) * (town.depth + 2 * verge) * 0.8);
  /** @type {[number, number][]} */
  const trees = [];
  for (let attempt = 0; attempt < tries; attempt++) {
    const x = town.left + random.between(0.9 - verge, town.width + verge - 0.9);
    const y = town.top + random.between(0.9 - verge, town.depth + verge - 0.9);
    if (!isClear(town, x, y, 0.6)) continue;
    model.at(x, y, random.between(0, 7), random.between(0.8, 1.2));
    const roomy = isClear(town, x, y, 1.1) && !town.roads.under([x, y - 1], 0.9).length;
    if (roomy && trees.every((tree) => Math.hypot(tree[0] - x, tree[1] - y) > 2)) {
      trees.push([x, y]);
      addTree(model, theme.tree, random.pick(theme.leaves));
    } else if (random.between(0, 1) < 0.18) {
      const colour = theme.leaves[2];
      model.add("lump", colour, [0.55, 0.45, 0.55], [0, 0.15, 0]);
      model.add("lump", colour, [0.38, 0.32, 0.38], [0.28, 0.1, 0.05]);
    } else if (random.between(0, 1) < 0.55) {
      const colour = random.pick(theme.flowers);
      for (let bloom = 0; bloom < 3; bloom++) {
        const [right, front] = [random.between(-0.22, 0.22), random.between(-0.22, 0.22)];
        model.add("pebble", colour, [0.13, 0.11, 0.13], [right, 0.07, front]);
      }
    }
  }
}

/** @param {Town} town @param {number} x @param {number} y @param {number} gap */
function isClear(town, x, y, gap) {
  const margin = gap - 0.3;
  return (
    !town.roads.under([x, y], gap).length &&
    town.buildings.every(
      (b) =>
        x < b.x - margin || x > b.x + b.w + margin || y < b.y - margin || y > b.y + b.h + margin,
    ) &&
    town.offices.every((o) => Math.hypot(o.x + o.offsetX - x, o.y + o.offsetY - y) > 1.1 + gap)
  );
}

/** @param {Model} model @param {string} kind @param {string} leaves */
function addTree(model, kind, leaves) {
  if (kind === "pine") {
    model.add("post", BARK, [0.2, 0.5, 0.2], [0, 0.25, 0]);
    for (const tier of [0, 1, 2]) {
      const [width, up] = [1.35 - tier * 0.33, 0.8 + tier * 0.45];
      model.add("cone", leaves, [width, 0.85, width], [0, up, 0]);
      model.add("cone", "#ffffff", [width * 0.56, 0.44, width * 0.56], [0, up + 0.23, 0]);
    }
  } else if (kind === "palm") {
    model.add("post", "#a97c50", [0.17, 1.7, 0.17], [-0.15, 0.83, 0], [0, 0, -0.18]);
    model.add("lump", BARK, [0.3, 0.26, 0.3], [0, 1.6, 0]);
    for (let frond = 0; frond < 7; frond++) {
      const angle = (frond / 7) * 2 * Math.PI;
      const [right, front] = [Math.sin(angle) * 0.48, Math.cos(angle) * 0.48];
      model.add("pebble", leaves, [0.42, 0.12, 1.2], [right, 1.6, front], [0.35, angle, 0]);
    }
  } else {
    model.add("post", BARK, [0.2, 0.8, 0.2], [0, 0.4, 0]);
    model.add("rock", leaves, [1.25, 1.15, 1.25], [0, 1.2, 0]);
    model.add("lump", leaves, [0.75, 0.7, 0.75], [0.42, 0.92, 0.2]);
    model.add("lump", leaves, [0.65, 0.6, 0.65], [-0.35, 0.95, -0.3]);
  }
}
