import * as THREE from "three";
import { pointOn } from "../game/roads.js";
import { themeOf } from "../looks.js";
import { addHouse, addOffice } from "./buildings.js";
import { Dice, Model } from "./model.js";
import { addPlants } from "./plants.js";

/** @import { Theme } from "../looks.js" */
/** @import { Town } from "../game/town.js" */

const VERGE = 3.4;
const MAX_DASHES = 6000;
export const ROAD_HEIGHT = 0.04;

/** All of a town that never moves: an island and what stands on it. @param {Town} town */
export function buildScenery(town) {
  const [theme, dice] = [themeOf(town), new Dice()];
  const flat = new Model();
  addIsland(flat, town, theme, dice);
  addStreets(flat, town, theme);

  const standing = new Model();
  for (const building of town.buildings) addHouse(standing, building, theme, dice);
  for (const office of town.offices) addOffice(standing, office);
  addPlants(standing, town, theme, dice, VERGE);

  const [ground, things] = [flat.mesh(), standing.mesh()];
  ground.receiveShadow = things.receiveShadow = things.castShadow = true;
  return new THREE.Group().add(ground, things);
}

/** @param {Model} model @param {Town} town @param {Theme} theme @param {Dice} dice */
function addIsland(model, town, theme, dice) {
  const { width, depth } = town;
  model.at(...town.centre);
  model.add("tile", theme.water, [width + 600, 1, depth + 600], [0, -0.7, 0]);
  const shallows = new THREE.Color(theme.water).lerp(new THREE.Color("#ffffff"), 0.25);
  addTerrace(model, town, shallows, VERGE + 1.9, -0.65);
  addTerrace(model, town, theme.shore, VERGE + 0.9, -0.35);
  addTerrace(model, town, theme.ground, VERGE, -0.02);
  for (let patch = 0; patch < Math.min(200, (width * depth) / 14); patch++) {
    const [x, z] = [dice.between(-0.5, 0.5) * width, dice.between(-0.5, 0.5) * depth];
    model.add("disc", theme.patch, [dice.between(1.5, 4), 1, dice.between(1.5, 3)], [x, 0, z]);
  }
}

/**
 * A slab with round corners.
 * @param {Model} model @param {Town} town @param {THREE.ColorRepresentation} colour
 * @param {number} margin @param {number} top
 */
function addTerrace(model, { width, depth }, colour, margin, top) {
  model.add("box", colour, [width + 2 * margin, 1, depth], [0, top - 0.5, 0]);
  model.add("box", colour, [width, 1, depth + 2 * margin], [0, top - 0.5, 0]);
  for (const x of [-width / 2, width / 2]) {
    for (const z of [-depth / 2, depth / 2]) {
      model.add("post", colour, [2 * margin, 1, 2 * margin], [x, top - 0.5, z]);
    }
  }
}

/** @param {Model} model @param {Town} town @param {Theme} theme */
function addStreets(model, { roads }, theme) {
  const total = roads.all.reduce((sum, road) => sum + road.end - road.start, 0);
  for (const road of roads.all) {
    const length = road.end - road.start;
    const middle = road.start + length / 2;
    model.at(...pointOn(road, middle), road.axis ? -Math.PI / 2 : 0);
    model.add("box", theme.kerb, [length + 1.6, 0.04, 1.6]);
    model.add("tile", theme.road, [length + 1.16, 1, 1.16], [0, ROAD_HEIGHT, 0]);
    if (total > MAX_DASHES) continue;
    for (let along = road.start + 0.5; along < road.end; along++) {
      if (roads.under(pointOn(road, along), 0.4).length > 1) continue;
      model.add("tile", theme.kerb, [0.4, 1, 0.06], [along - middle, ROAD_HEIGHT + 0.015, 0]);
    }
  }
}
