import * as THREE from "three";
import { LOOT_COLOUR, OFFICE_COLOUR } from "../looks.js";
import { InstanceBatch, Model } from "./model.js";
import { ROAD_HEIGHT } from "./scenery.js";

/** @import { Point } from "../protocol.js" */
/** @import { Town } from "../game/town.js" */

/** @param {string} color @param {number} opacity */
export function glowing(color, opacity) {
  return new THREE.MeshBasicMaterial({
    color,
    opacity,
    transparent: true,
    depthWrite: false,
    toneMapped: false,
  });
}

/** A pad and a column of light where each office takes a bag. */
export class Beacons extends THREE.Group {
  #light = glowing("#ffffff", 0.5);

  /** @param {Town} town */
  constructor({ offices }) {
    super();
    const column = new THREE.CylinderGeometry(0.55, 0.55, 2.2, 24, 1, true).translate(0, 1.1, 0);
    const heights = column.attributes.position;
    const fade = Array.from({ length: heights.count }, (_, i) => [
      1,
      1,
      1,
      heights.getY(i) < 1 ? 1 : 0,
    ]);
    column.setAttribute("color", new THREE.Float32BufferAttribute(fade.flat(), 4));
    this.#light.vertexColors = true;
    const pad = new Model().add("disc", "#ffffff", [1.1, 1, 1.1], [0, 0.03, 0]).geometry();
    const batches = [
      new InstanceBatch(pad, offices.length || 1, glowing("#ffffff", 0.8)),
      new InstanceBatch(column, offices.length || 1, this.#light),
    ];
    for (const batch of batches) {
      for (const { x, y, colour = OFFICE_COLOUR } of offices) {
        batch.put(new THREE.Matrix4().setPosition(x, ROAD_HEIGHT, y), new THREE.Color(colour));
      }
    }
    this.add(...batches);
  }

  /** @param {number} time seconds of animation */
  update(time) {
    this.#light.opacity = 0.55 + Math.sin(time * 3) * 0.15;
  }
}

/** A ring round the player's dog, with arrows to the nearest thing and the nearest office. */
export class Compass extends THREE.Group {
  #toThing = arrow(LOOT_COLOUR, 0.85);
  #toOffice = arrow(OFFICE_COLOUR, 1.2);

  constructor() {
    super();
    const ring = new THREE.RingGeometry(0.56, 0.63, 32).rotateX(-Math.PI / 2);
    this.add(new THREE.Mesh(ring, glowing("#ffffff", 0.8)), this.#toThing, this.#toOffice);
  }

  /** @param {string} colour */
  set officeColour(colour) {
    this.#toOffice.material.color.set(colour);
  }

  /** @param {Point} pos @param {Point | undefined} thing @param {Point | undefined} office */
  update([x, z], thing, office) {
    this.position.set(x, ROAD_HEIGHT + 0.04, z);
    this.#aim(this.#toThing, thing);
    this.#aim(this.#toOffice, office);
  }

  /** @param {THREE.Mesh} mesh @param {Point | undefined} target */
  #aim(mesh, target) {
    const { x, z } = this.position;
    mesh.visible = target !== undefined && Math.hypot(target[0] - x, target[1] - z) > 1.8;
    if (target) mesh.rotation.y = Math.atan2(target[0] - x, target[1] - z);
  }
}

/** @param {string} colour @param {number} distance */
function arrow(colour, distance) {
  const outline = [
    [0, 0.42],
    [-0.28, 0],
    [0, 0.12],
    [0.28, 0],
  ].map(([x, y]) => new THREE.Vector2(x, -y - distance));
  const material = Object.assign(glowing(colour, 1), { depthTest: false });
  const geometry = new THREE.ShapeGeometry(new THREE.Shape(outline)).rotateX(-Math.PI / 2);
  return new THREE.Mesh(geometry, material);
}
