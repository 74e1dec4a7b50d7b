// Beams, and the sparks where they land.

import {
  AdditiveBlending,
  BufferGeometry,
  CylinderGeometry,
  Group,
  Mesh,
  MeshBasicMaterial,
  Points,
  PointsMaterial,
  Vector3,
} from "three";
import { spotTexture } from "./textures.js";

/** @import { Color, Object3D } from "three" */
/** @import { Point } from "../state/poses.js" */
/** @typedef {{object: Object3D, age: number, life: number, update(left: number, seconds: number): void, free(): void}} Effect */

const BEAM_SECONDS = 2;
const GRAVITY = 9;
const ROD = new CylinderGeometry(1, 1, 1, 8, 1, true).rotateX(Math.PI / 2).translate(0, 0, 0.5);
const LIGHT = { blending: AdditiveBlending, transparent: true, depthWrite: false, fog: false };

export class Effects extends Group {
  /** @type {Set<Effect>} */
  #playing = new Set();
  #spot = spotTexture();

  /** @param {Point} from @param {Point} to @param {Color} colour @param {number} width */
  beam(from, to, colour, width) {
    const [core, glow] = ["#fff", colour].map(
      (color) => new Mesh(ROD, new MeshBasicMaterial({ ...LIGHT, color })),
    );
    const object = new Group().add(core, glow);
    object.position.copy(from);
    object.lookAt(to.x, to.y, to.z);
    const length = object.position.distanceTo(to);
    this.#play({
      object,
      age: 0,
      life: BEAM_SECONDS,
      update(left) {
        core.scale.set(0.012 * width * left, 0.012 * width * left, length);
        glow.scale.set(0.035 * width, 0.035 * width, length);
        core.material.opacity = left ** 3;
        glow.material.opacity = 0.7 * left ** 2;
      },
      free() {
        core.material.dispose();
        glow.material.dispose();
      },
    });
  }

  /** @param {Point} at @param {Color} colour @param {number} power 1 for a miss, more for a kill */
  sparks(at, colour, power) {
    const speeds = Array.from({ length: 18 * power }, () =>
      new Vector3().randomDirection().multiplyScalar((0.8 + Math.random()) * (1 + power)),
    );
    const places = speeds.map(() => new Vector3().copy(at));
    const object = new Points(
      new BufferGeometry(),
      new PointsMaterial({ ...LIGHT, map: this.#spot, size: 0.2 + 0.08 * power }),
    );
    object.material.color.copy(colour).multiplyScalar(3);
    object.frustumCulled = false;
    this.#play({
      object,
      age: 0,
      life: 0.5 + 0.25 * power,
      update(left, seconds) {
        for (const [index, place] of places.entries()) {
          const speed = speeds[index];
          speed.y = place.y < 0 ? Math.abs(speed.y) * 0.5 : speed.y - GRAVITY * seconds;
          place.addScaledVector(speed, seconds);
        }
        object.geometry.setFromPoints(places);
        object.material.opacity = left;
      },
      free() {
        object.geometry.dispose();
        object.material.dispose();
      },
    });
  }

  /** Ages everything; Infinity ends it all. @param {number} seconds */
  animate(seconds) {
    for (const effect of this.#playing) {
      effect.age += seconds;
      if (effect.age < effect.life) {
        effect.update(1 - effect.age / effect.life, seconds);
      } else {
        this.remove(effect.object);
        effect.free();
        this.#playing.delete(effect);
      }
    }
  }

  /** @param {Effect} effect */
  #play(effect) {
    effect.update(1, 0);
    this.add(effect.object);
    this.#playing.add(effect);
  }
}
