import * as THREE from "three";
import { mergeGeometries } from "three/addons/utils/BufferGeometryUtils.js";

/** @typedef {[number, number, number]} Triple */

/** Each fills a cube of side 1 around the origin. */
const SHAPES = {
  box: new THREE.BoxGeometry(),
  ball: new THREE.SphereGeometry(0.5, 9, 6),
  rock: new THREE.IcosahedronGeometry(0.5, 1),
  lump: new THREE.IcosahedronGeometry(0.55),
  pebble: new THREE.OctahedronGeometry(0.5),
  post: new THREE.CylinderGeometry(0.5, 0.5, 1, 8),
  disc: new THREE.CircleGeometry(0.5, 20).rotateX(-Math.PI / 2),
  tile: new THREE.PlaneGeometry().rotateX(-Math.PI / 2),
  pane: new THREE.PlaneGeometry(),
  cone: new THREE.ConeGeometry(0.5, 1, 8),
  hoop: new THREE.TorusGeometry(0.39, 0.11, 6, 14),
  // A prism with its ridge along x.
  gable: new THREE.CylinderGeometry(1, 1, 1, 3)
    .rotateX(-Math.PI / 2)
    .rotateY(Math.PI / 2)
    .translate(0, -0.25, 0)
    .scale(1, 1 / 1.5, 1 / Math.sqrt(3)),
};

const placer = new THREE.Object3D();
placer.rotation.order = "YXZ";

/** Coloured shapes that are baked into one geometry, so that any number take one draw call. */
export class Model {
  /** @type {THREE.BufferGeometry[]} */
  #parts = [];
  #frame = new THREE.Matrix4();

  /** Place the shapes that follow around this spot. @param {number} x @param {number} z */
  at(x, z, turn = 0, scale = 1) {
    this.#frame.makeRotationY(turn).scale(new THREE.Vector3().setScalar(scale));
    this.#frame.setPosition(x, 0, z);
    return this;
  }

  /**
   * @param {keyof typeof SHAPES | THREE.BufferGeometry} shape
   * @param {THREE.ColorRepresentation} colour
   * @param {Triple} size @param {Triple} position @param {Triple} rotation
   */
  add(shape, colour, size, position = [0, 0, 0], rotation = [0, 0, 0]) {
    const source = typeof shape === "string" ? SHAPES[shape] : shape;
    const part = source.index ? source.toNonIndexed() : source.clone();
    placer.scale.set(...size);
    placer.position.set(...position);
    placer.rotation.set(...rotation);
    placer.updateMatrix();
    part.deleteAttribute("uv").applyMatrix4(placer.matrix.premultiply(this.#frame));
    const rgb = new THREE.Color(colour).toArray();
    const colours = Float32Array.from(part.attributes.position.array, (_, index) => rgb[index % 3]);
    this.#parts.push(part.setAttribute("color", new THREE.BufferAttribute(colours, 3)));
    return this;
  }

  geometry() {
    return this.#parts.length ? mergeGeometries(this.#parts) : new THREE.BufferGeometry();
  }

  mesh() {
    const material = new THREE.MeshLambertMaterial({ vertexColors: true });
    const geometry = this.geometry();
    // No two faces share a corner, so this gives each a flat shade.
    geometry.computeVertexNormals();
    return new THREE.Mesh(geometry, material);
  }
}

/** Copies of one geometry that are placed anew in each frame, and drawn in one call. */
export class InstanceBatch extends THREE.InstancedMesh {
  /** @param {THREE.BufferGeometry} geometry @param {number} capacity @param {THREE.Material} material */
  constructor(
    geometry,
    capacity,
    material = new THREE.MeshLambertMaterial({ vertexColors: true }),
  ) {
    super(geometry, material, capacity);
    this.frustumCulled = false;
    this.setColorAt(0, new THREE.Color());
    this.empty();
  }

  empty() {
    this.count = 0;
    this.visible = false;
  }

  /** @param {THREE.Matrix4} matrix @param {THREE.Color} [tint] */
  put(matrix, tint) {
    if (this.count === this.instanceMatrix.count) return;
    this.setMatrixAt(this.count, matrix);
    if (tint) this.setColorAt(this.count, tint);
    this.count += 1;
    this.visible = this.instanceMatrix.needsUpdate = true;
    if (tint && this.instanceColor) this.instanceColor.needsUpdate = true;
  }
}

/** The same random numbers every time, so that a town looks the same to everyone. */
export class SeededRandom {
  #state = 20;

  /** @param {number} low @param {number} high */
  between(low, high) {
    this.#state = (this.#state * 48271) % 2147483647;
    return low + (high - low) * (this.#state / 2147483647);
  }

  /** @template T @param {T[]} choices */
  pick(choices) {
    return choices[Math.floor(this.between(0, choices.length))];
  }
}
