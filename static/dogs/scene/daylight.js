import * as THREE from "three";
import { themeOf } from "../looks.js";

/** @import { Town } from "../game/town.js" */

const MAX_SHADOWED_RADIUS = 120;
const SHADOW_PIXELS = 2048;

/** Sky and sun. Only scenery casts shadows, so they are drawn once for a town. @param {Town} town */
export function buildDaylight(town) {
  const theme = themeOf(town);
  const radius = Math.hypot(town.width, town.depth) / 2 + 6;
  const sun = new THREE.DirectionalLight(theme.sun, 1.9);
  sun.target.position.set(town.centre[0], 0, town.centre[1]);
  sun.position
    .set(-0.55, 0.85, 0.55)
    .setLength(radius * 1.5)
    .add(sun.target.position);
  sun.castShadow = radius < MAX_SHADOWED_RADIUS;
  sun.shadow.mapSize.setScalar(SHADOW_PIXELS);
  Object.assign(sun.shadow, { normalBias: radius / 500, bias: -0.0004, radius: 1.5 });
  const sides = { left: -radius, right: radius, top: radius, bottom: -radius };
  Object.assign(sun.shadow.camera, sides, { far: radius * 3 });
  const sky = new THREE.HemisphereLight("#e8efff", "#fff4e4", 1.85);
  return new THREE.Group().add(sun, sun.target, sky);
}
