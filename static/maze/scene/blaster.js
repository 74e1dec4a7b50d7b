// The weapon in the player's own hand.

import {
  CylinderGeometry,
  Group,
  Mesh,
  MeshBasicMaterial,
  MeshLambertMaterial,
  TorusGeometry,
  Vector3,
} from "three";
import { RoundedBoxGeometry } from "three/addons/geometries/RoundedBoxGeometry.js";

/** @import { Color, PerspectiveCamera } from "three" */

const COILS = 3;
const REACH = 0.15;

export class Blaster extends Group {
  #shell = new MeshLambertMaterial({ color: "#a9a3dc" });
  #coils = Array.from({ length: COILS }, (_, index) => {
    const shape = new TorusGeometry(0.014, 0.004, 8, 20).translate(0, 0, -0.05 - index * 0.018);
    return new Mesh(shape, new MeshBasicMaterial());
  });
  #recoil = 0;
  #stride = 0;

  // Small and near, so that it never pokes into a wall that the player stands against.
  constructor() {
    super();
    this.scale.setScalar(0.72);
    const dark = new MeshLambertMaterial({ color: "#39345e" });
    const barrel = new CylinderGeometry(0.009, 0.011, 0.09, 14).rotateX(Math.PI / 2);
    const grip = new RoundedBoxGeometry(0.022, 0.07, 0.028, 2, 0.008).rotateX(-0.3);
    this.add(
      new Mesh(new RoundedBoxGeometry(0.034, 0.036, 0.085, 3, 0.013), this.#shell),
      new Mesh(new RoundedBoxGeometry(0.008, 0.012, 0.05, 2, 0.003).translate(0, 0.02, 0), dark),
      new Mesh(barrel.translate(0, 0, -0.06), dark),
      new Mesh(grip.translate(0, -0.04, 0.025), dark),
      ...this.#coils,
    );
  }

  get muzzle() {
    return this.localToWorld(new Vector3(0, 0, -0.9));
  }

  kick() {
    this.#recoil = 1;
  }

  /**
   * @param {{charge: number, speed: number, colour: Color, eye: PerspectiveCamera}} now
   * @param {number} seconds since the last frame
   */
  animate({ charge, speed, colour, eye }, seconds) {
    this.#recoil *= Math.exp(-seconds * 9);
    this.#stride += speed * seconds * 1.3;
    const halfHeight = REACH * Math.tan((eye.fov * Math.PI) / 360);
    const sway = speed * 0.0004;
    this.position.set(
      0.5 * halfHeight * Math.min(1.8, eye.aspect) + Math.sin(this.#stride) * sway,
      0.024 - halfHeight + Math.sin(this.#stride * 2) * sway * 0.6,
      -REACH + this.#recoil * 0.025,
    );
    this.rotation.set(0.04 + this.#recoil * 0.3, 0.06, 0);
    for (const [index, coil] of this.#coils.entries()) {
      coil.material.color.copy(colour).multiplyScalar(charge * COILS >= index + 1 ? 1.4 : 0.08);
    }
  }
}
