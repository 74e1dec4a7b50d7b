import * as THREE from "three";
import { InstanceBatch } from "./model.js";

/** @import { Point } from "../protocol.js" */

const MAX_FLAKES = 400;
const LIFE_S = 0.9;

export class Confetti extends InstanceBatch {
  /** @type {{ from: Point, velocity: THREE.Vector3, colour: THREE.Color, age: number }[]} */
  #flakes = [];
  #placer = new THREE.Object3D();

  constructor() {
    const material = new THREE.MeshBasicMaterial({ toneMapped: false });
    super(new THREE.OctahedronGeometry(0.1).scale(1, 0.4, 1), MAX_FLAKES, material);
  }

  /** @param {Point} from @param {string[]} colours @param {number} count */
  burst(from, colours, count) {
    for (let flake = 0; flake < count && this.#flakes.length < MAX_FLAKES; flake++) {
      const velocity = new THREE.Vector3().randomDirection().multiplyScalar(1.2 + count / 25);
      velocity.y = 3 + Math.abs(velocity.y);
      const colour = new THREE.Color(colours[flake % colours.length]);
      this.#flakes.push({ from, velocity, colour, age: 0 });
    }
  }

  /** @param {number} seconds since the last frame */
  update(seconds) {
    this.empty();
    this.#flakes = this.#flakes.filter(({ age }) => age + seconds < LIFE_S);
    for (const flake of this.#flakes) {
      flake.age += seconds;
      const { from, velocity, age } = flake;
      const height = 0.5 + velocity.y * age - 4.5 * age ** 2;
      this.#placer.position.set(from[0] + velocity.x * age, height, from[1] + velocity.z * age);
      this.#placer.rotation.set(age * velocity.x * 6, 0, age * velocity.z * 6);
      this.#placer.scale.setScalar(1 - (age / LIFE_S) ** 3);
      this.#placer.updateMatrix();
      this.put(this.#placer.matrix, flake.colour);
    }
  }
}
