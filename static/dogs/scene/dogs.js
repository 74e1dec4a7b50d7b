import * as THREE from "three";
import { coatOf, scarfOf } from "../looks.js";
import { glowing } from "./markers.js";
import { InstanceBatch, Model } from "./model.js";
import { ROAD_HEIGHT } from "./scenery.js";

/** @import { Dog } from "../game/dog.js" */

const MAX_DOGS = 1000;
const SIZE = 1.3;
const ANGLES = { D: 0, R: Math.PI / 2, U: Math.PI, L: -Math.PI / 2 };
const [COAT, DARKER, CREAM, BLACK] = ["#ffffff", "#9c8878", "#fff8ec", "#221c26"];

// A dog faces +z. White parts take the colour of its coat or scarf.
function bodyParts() {
  const face = new Model()
    .add("ball", CREAM, [0.22, 0.17, 0.24], [0, 0.52, 0.47])
    .add("ball", CREAM, [0.26, 0.26, 0.2], [0, 0.3, 0.21])
    .add("lump", BLACK, [0.09, 0.07, 0.07], [0, 0.57, 0.585])
    .add("lump", "#ff7a8a", [0.08, 0.03, 0.13], [0, 0.44, 0.54], [0.6, 0, 0]);
  for (const x of [-0.09, 0.09]) face.add("lump", BLACK, [0.06, 0.075, 0.05], [x, 0.65, 0.445]);
  return {
    coat: new Model()
      .add("ball", COAT, [0.38, 0.35, 0.66], [0, 0.33, -0.02])
      .add("ball", COAT, [0.39, 0.36, 0.37], [0, 0.59, 0.29])
      .add("ball", DARKER, [0.27, 0.14, 0.3], [0, 0.45, -0.1]),
    face,
    scarf: new Model()
      .add("hoop", COAT, [0.42, 0.42, 0.55], [0, 0.45, 0.19], [-0.85, 0, 0])
      .add("pebble", COAT, [0.32, 0.08, 0.34], [0, 0.53, 0.03], [-0.15, 0, 0]),
    leg: new Model()
      .add("post", COAT, [0.1, 0.22, 0.1], [0, -0.1, 0])
      .add("lump", COAT, [0.13, 0.09, 0.16], [0, -0.2, 0.02]),
    ear: new Model().add("ball", DARKER, [0.08, 0.27, 0.16], [0, -0.11, 0]),
    tail: new Model().add("ball", COAT, [0.09, 0.32, 0.09], [0, 0.14, 0]),
    shadow: new Model().add("disc", COAT, [0.55, 1, 0.95], [0, 0.025, 0.08]),
  };
}

/** What a dog's animation remembers from one frame to the next. */
class DogAnimation {
  stride = 0;
  gait = 0;
  size = 0;
  position = new THREE.Vector3();

  /** @param {Dog} dog @param {number} angle */
  constructor(dog, angle) {
    this.side = dog.side;
    this.angle = angle;
    this.coat = new THREE.Color(coatOf(dog));
    this.scarf = new THREE.Color(scarfOf(dog));
  }
}

/** Every dog of a session, in seven draw calls. */
export class DogMeshes extends THREE.Group {
  /** @type {Map<number, DogAnimation>} */
  byId = new Map();
  #batches;
  #body = new THREE.Object3D();
  #limb = new THREE.Object3D();

  constructor() {
    super();
    const { coat, face, scarf, leg, ear, tail, shadow } = bodyParts();
    this.#batches = {
      coat: new InstanceBatch(coat.geometry(), MAX_DOGS),
      face: new InstanceBatch(face.geometry(), MAX_DOGS),
      scarf: new InstanceBatch(scarf.geometry(), MAX_DOGS),
      leg: new InstanceBatch(leg.geometry(), 4 * MAX_DOGS),
      ear: new InstanceBatch(ear.geometry(), 2 * MAX_DOGS),
      tail: new InstanceBatch(tail.geometry(), MAX_DOGS),
      shadow: new InstanceBatch(shadow.geometry(), MAX_DOGS, glowing("#141030", 0.28)),
    };
    this.#body.rotation.order = "YXZ";
    this.add(...Object.values(this.#batches));
  }

  /**
   * @param {Map<number, Dog>} dogs @param {number} now game time
   * @param {number} seconds since the last frame
   */
  update(dogs, now, seconds) {
    for (const batch of Object.values(this.#batches)) batch.empty();
    for (const [id, { side }] of this.byId) {
      if (!dogs.has(id) || dogs.get(id)?.side !== side) this.byId.delete(id);
    }
    const ease = 1 - Math.exp(-seconds * 18);
    for (const dog of dogs.values()) {
      const { pos, dir, running } = dog.poseAt(now);
      const animation = this.byId.get(dog.id) ?? new DogAnimation(dog, ANGLES[dir]);
      this.byId.set(dog.id, animation);
      const turn = THREE.MathUtils.euclideanModulo(
        ANGLES[dir] - animation.angle + Math.PI,
        2 * Math.PI,
      );
      animation.angle += (turn - Math.PI) * ease;
      animation.gait += (Number(running) - animation.gait) * ease;
      animation.size += (SIZE - animation.size) * ease;
      animation.stride += seconds * (running ? 17 : 6);
      animation.position.set(pos[0], ROAD_HEIGHT, pos[1]);
      this.#draw(animation);
    }
  }

  /** @param {DogAnimation} animation */
  #draw({ position, angle, size, gait, stride, coat, scarf }) {
    const [body, batches] = [this.#body, this.#batches];
    const swing = Math.sin(stride) * gait;
    body.position.copy(position);
    body.rotation.set(0, angle, 0);
    body.scale.setScalar(size);
    body.updateMatrix();
    batches.shadow.put(body.matrix);

    body.position.y += Math.abs(Math.cos(stride / 2)) * 0.1 * gait;
    body.rotation.set(swing * 0.12, angle, Math.sin(stride) * 0.025 * (1 - gait));
    body.updateMatrix();
    batches.coat.put(body.matrix, coat);
    batches.face.put(body.matrix);
    batches.scarf.put(body.matrix, scarf);
    batches.tail.put(this.#joint(0, 0.4, -0.3, -0.6, Math.sin(stride * 2) * 0.55), coat);
    for (const side of [-1, 1]) {
      batches.leg.put(this.#joint(side * 0.11, 0.24, 0.17, swing, 0), coat);
      batches.leg.put(this.#joint(side * 0.11, 0.24, -0.2, -swing, 0), coat);
      const flap = side * (0.4 + gait * 0.5 + swing * 0.4);
      batches.ear.put(this.#joint(side * 0.15, 0.73, 0.27, gait * 0.4, flap), coat);
    }
  }

  /** @param {number} x @param {number} y @param {number} z @param {number} pitch @param {number} roll */
  #joint(x, y, z, pitch, roll) {
    this.#limb.position.set(x, y, z);
    this.#limb.rotation.set(pitch, 0, roll);
    this.#limb.updateMatrix();
    return this.#limb.matrix.premultiply(this.#body.matrix);
  }
}
