import * as THREE from "three";
import { pointOn } from "../game/roads.js";
import { themeOf } from "../looks.js";
import { addHouse, addOffice } from "./buildings.js";
import { Model, SeededRandom } from "./model.js";
import { addPlants } from "./plants.js";

/** @import { Theme } from "../looks.js" */
/** @import { Town } from "../game/town.js" */

const VERGE = 3.4;
const MAX_DASHES = 6000;
export const ROAD_HEIGHT = 0.04;

/** All of a town that never moves: an island and what stands on it. @param {Town} town */
export function buildScenery(town) {
  const [theme, random] = [themeOf(town), new SeededRandom()];
  const flat = new Model();
  addStreets(flat, town, theme);
  addLand(flat, town, theme, random);

  const standing = new Model();
  for (const building of town.buildings) addHouse(standing, building, theme, random);
  for (const office of town.offices) addOffice(standing, office);
  addPlants(standing, town, theme, random, VERGE);

  const [ground, things] = [flat.mesh(), standing.mesh()];
  ground.receiveShadow = things.receiveShadow = things.castShadow = true;
  // From the top down, so that what is covered is never shaded.
  const layers = [things, ground, buildSea(town, theme, random)];
  for (const [order, layer] of layers.entries()) layer.renderOrder = order;
  return new THREE.Group().add(...layers);
}

/** @param {Model} model @param {Town} town @param {Theme} theme @param {SeededRandom} random */
function addLand(model, town, theme, random) {
  const { width, depth } = town;
  model.at(...town.centre);
  for (let patch = 0; patch < Math.min(200, (width * depth) / 14); patch++) {
    const [x, z] = [random.between(-0.5, 0.5) * width, random.between(-0.5, 0.5) * depth];
    model.add("disc", theme.patch, [random.between(1.5, 4), 1, random.between(1.5, 3)], [x, 0, z]);
  }
  addTerrace(model, town, theme.ground, VERGE, -0.02);
  addTerrace(model, town, theme.shore, VERGE + 0.9, -0.35);
}

/** @param {Town} town @param {Theme} theme @param {SeededRandom} random */
function buildSea(town, theme, random) {
  const model = new Model().at(...town.centre);
  const paler = (/** @type {number} */ share) =>
    new THREE.Color(theme.water).lerp(new THREE.Color(theme.foam), share);
  addTerrace(model, town, theme.foam, VERGE + 1.15, -0.6);
  addTerrace(model, town, paler(0.3), VERGE + 2.2, -0.64);
  addTerrace(model, town, paler(0.1), VERGE + 4, -0.68);
  for (let wave = 0; wave < 500; wave++) {
    const [x, z] = [town.width, town.depth].map((side) => random.between(-1, 1) * (side / 2 + 40));
    model.add("disc", paler(0.35), [random.between(0.8, 2.2), 1, 0.16], [x, -0.72, z]);
  }
  model.add("tile", theme.water, [town.width + 600, 1, town.depth + 600], [0, -0.76, 0]);
  return new THREE.Mesh(model.geometry(), new THREE.MeshBasicMaterial({ vertexColors: true }));
}

/**
 * A slab with round corners.
 * @param {Model} model @param {Town} town @param {THREE.ColorRepresentation} colour
 * @param {number} margin @param {number} top
 */
function addTerrace(model, { width, depth }, colour, margin, top) {
  const outline = new THREE.Shape();
  for (let corner = 0; corner < 4; corner++) {
    const from = (corner * Math.PI) / 2;
    const [x, y] = [Math.cos, Math.sin].map((f) => Math.sign(f(from + 1)) / 2);
    outline.absarc(x * width, y * depth, margin, from, from + Math.PI / 2);
  }
  const slab = new THREE.ExtrudeGeometry(outline, { bevelEnabled: false, curveSegments: 4 });
  model.add(slab, colour, [1, 1, 0.4], [0, top - 0.4, 0], [-Math.PI / 2, 0, 0]);
}

/** @param {Model} model @param {Town} town @param {Theme} theme */
function addStreets(model, { roads }, theme) {
  const total = roads.all.reduce((sum, road) => sum + road.end - road.start, 0);
  for (const road of roads.all) {
    const length = road.end - road.start;
    const middle = road.start + length / 2;
    model.at(...pointOn(road, middle), road.axis ? -Math.PI / 2 : 0);
    model.add("tile", theme.road, [length + 1.16, 1, 1.16], [0, ROAD_HEIGHT, 0]);
    model.add("tile", theme.kerb, [length + 1.6, 1, 1.6], [0, ROAD_HEIGHT / 2, 0]);
    if (total > MAX_DASHES) continue;
    for (let along = road.start + 0.5; along < road.end; along++) {
      if (roads.under(pointOn(road, along), 0.4).length > 1) continue;
      model.add("tile", theme.kerb, [0.4, 1, 0.06], [along - middle, ROAD_HEIGHT + 0.015, 0]);
    }
  }
}
