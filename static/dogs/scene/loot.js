import * as THREE from "three";
import { LOOT_COLOUR } from "../looks.js";
import { glowing } from "./markers.js";
import { InstanceBatch, Model } from "./model.js";
import { ROAD_HEIGHT } from "./scenery.js";

/** @import { Replica } from "../game/replica.js" */
/** @import { Town } from "../game/town.js" */
/** @import { DogMeshes } from "./dogs.js" */

const MAX_OF_A_KIND = 3000;
const MAX_STACKED = 5;
const GOLD = "#ffc928";

/** A thing of about unit size. A name that we have no model for is a parcel. @param {string} name */
export function modelOf(name) {
  const model = new Model();
  switch (name) {
    case "bone":
      for (const x of [-0.38, 0.38]) {
        for (const y of [-0.11, 0.11]) model.add("ball", "#fffaf0", [0.3, 0.3, 0.3], [x, y, 0]);
      }
      return model.add("post", "#fffaf0", [0.22, 0.75, 0.22], [0, 0, 0], [0, 0, Math.PI / 2]);
    case "ball":
      return model
        .add("ball", "#d4f238", [0.72, 0.72, 0.72])
        .add("hoop", "#ffffff", [0.76, 0.76, 0.4], [0, 0, 0], [0.7, 0, 0]);
    case "key":
      return model
        .add("hoop", GOLD, [0.52, 0.52, 0.7], [-0.3, 0, 0])
        .add("box", GOLD, [0.65, 0.13, 0.13], [0.22, 0, 0])
        .add("box", GOLD, [0.11, 0.22, 0.13], [0.48, -0.15, 0])
        .add("box", GOLD, [0.11, 0.16, 0.13], [0.28, -0.12, 0]);
    case "wallet":
      return model
        .add("box", "#e0508c", [0.78, 0.55, 0.22])
        .add("box", "#6fdc8c", [0.6, 0.2, 0.08], [0, 0.31, 0], [0, 0, 0.12])
        .add("box", GOLD, [0.22, 0.16, 0.28], [0.3, 0, 0]);
    case "ring":
      return model
        .add("hoop", GOLD, [0.66, 0.66, 0.8], [0, -0.1, 0])
        .add("pebble", "#9ff0ff", [0.45, 0.42, 0.45], [0, 0.35, 0]);
    case "crown":
      for (let point = 0; point < 6; point++) {
        const [x, z] = [Math.sin, Math.cos].map((f) => f((point * Math.PI) / 3) * 0.28);
        model.add("cone", GOLD, [0.24, 0.38, 0.24], [x, 0.19, z]);
      }
      return model
        .add("post", GOLD, [0.78, 0.26, 0.78], [0, -0.12, 0])
        .add("ball", "#e0304c", [0.5, 0.4, 0.5], [0, 0.05, 0]);
    default:
      return model
        .add("box", "#ff5d6c", [0.6, 0.55, 0.6])
        .add("box", GOLD, [0.14, 0.58, 0.63])
        .add("box", GOLD, [0.63, 0.58, 0.14]);
  }
}

/** The things on the roads and on the dogs' backs: one draw call for each kind. */
export class Loot extends THREE.Group {
  #byType;
  #halos;
  #placer = new THREE.Object3D();
  /** @type {WeakMap<object, number>} */
  #ages = new WeakMap();

  /** @param {Town} town */
  constructor(town) {
    super();
    this.#byType = town.lootTypes.map(({ name }) => {
      const material = new THREE.MeshLambertMaterial({ vertexColors: true, emissive: "#33281a" });
      return new InstanceBatch(modelOf(name).geometry(), MAX_OF_A_KIND, material);
    });
    const halo = new THREE.RingGeometry(0.34, 0.46, 24).rotateX(-Math.PI / 2);
    this.#halos = new InstanceBatch(halo, MAX_OF_A_KIND, glowing(LOOT_COLOUR, 0.85));
    this.add(this.#halos, ...this.#byType);
  }

  /**
   * @param {Replica} replica @param {DogMeshes} dogMeshes @param {number} time seconds of animation
   * @param {number} seconds since the last frame
   */
  update(replica, dogMeshes, time, seconds) {
    for (const batch of [this.#halos, ...this.#byType]) batch.empty();
    for (const [id, thing] of replica.things) {
      const age = (this.#ages.get(thing) ?? 0) + seconds;
      this.#ages.set(thing, age);
      const toGo = time ? Math.max(0, 1 - age * 2.5) : 0;
      const falling = thing.from ? 2.4 * toGo * (1 - toGo) : toGo ** 2;
      const [x, z] = thing.pos.map((at, axis) => at + ((thing.from?.[axis] ?? at) - at) * toGo);
      const bob = Math.sin(time * 3 + id);
      const height = 0.55 + bob * 0.08 + falling * 3;
      this.#put(this.#byType[thing.type], x, height, z, time * 1.8 + id, 0.9);
      this.#put(this.#halos, x, ROAD_HEIGHT + 0.03, z, 0, (1 + bob * 0.1) * (1 - falling));
    }
    for (const [id, { position, angle }] of dogMeshes.byId) {
      replica.dogs
        .get(id)
        ?.bag.slice(0, MAX_STACKED)
        .forEach(({ type }, place) => {
          const behind = 0.16 + place * 0.03 + Math.sin(time * 6 + place) * 0.015;
          const [x, z] = [
            position.x - Math.sin(angle) * behind,
            position.z - Math.cos(angle) * behind,
          ];
          this.#put(this.#byType[type], x, 0.88 + place * 0.26, z, angle + place, 0.42);
        });
    }
  }

  /**
   * @param {InstanceBatch | undefined} batch @param {number} x @param {number} y @param {number} z
   * @param {number} turn @param {number} size
   */
  #put(batch, x, y, z, turn, size) {
    this.#placer.position.set(x, y, z);
    this.#placer.rotation.y = turn;
    this.#placer.scale.setScalar(size);
    this.#placer.updateMatrix();
    batch?.put(this.#placer.matrix);
  }
}
