import * as THREE from "three";
import { OrbitControls } from "three/addons/controls/OrbitControls.js";
import { prefersReducedMotion } from "../../hall/dom.js";

/** @import { Town } from "../game/town.js" */
/** @import { Point } from "../protocol.js" */

const FOLLOW_DISTANCE = 19;
const TILT = 0.72;

/** Follows a dog or takes in a whole town. Either way, the player can orbit and zoom. */
export class CameraRig {
  camera = new THREE.PerspectiveCamera(38, 1);
  #controls;
  #aim = new THREE.Vector3();
  /** The view that it is gliding to, until it arrives or the player takes over. */
  #goal = /** @type {THREE.Vector3 | undefined} */ (undefined);
  #frame = () => {};

  /** @param {HTMLCanvasElement} canvas */
  constructor(canvas) {
    this.camera.position.set(0, 45, 45);
    this.#controls = Object.assign(new OrbitControls(this.camera, canvas), {
      enablePan: false,
      minDistance: 5,
      minPolarAngle: 0.1,
      maxPolarAngle: 1.25,
      autoRotateSpeed: 0.35,
    });
    this.#controls.addEventListener("start", () => {
      this.#goal = undefined;
    });
  }

  /** How far it has gone round, to the nearest quarter. */
  get quarterTurns() {
    return Math.round(this.#controls.getAzimuthalAngle() / (Math.PI / 2));
  }

  get distance() {
    return this.#controls.getDistance();
  }

  /** @param {number} aspect */
  resize(aspect) {
    this.camera.aspect = aspect;
    this.#frame();
  }

  /** @param {Town} town @param {boolean} circling */
  overlook(town, circling) {
    this.lookAt(town.centre);
    this.#frame = () => {
      const span = Math.max((town.width + 6) / this.camera.aspect, (town.depth + 6) * 0.85);
      this.#glideTo(span * (circling ? 1.5 : 1.6), circling ? 0.95 : 0.66, circling);
    };
    this.#frame();
  }

  closeIn(distance = FOLLOW_DISTANCE) {
    // A narrow screen needs more distance to show the same stretch of road.
    this.#frame = () =>
      this.#glideTo(distance * Math.max(1, 0.85 / this.camera.aspect), TILT, false);
    this.#frame();
  }

  /** @param {Point} pos */
  lookAt([x, z]) {
    this.#aim.set(x, 0, z);
  }

  /** @param {number} seconds since the last frame */
  update(seconds) {
    const { camera } = this;
    const { target } = this.#controls;
    const offset = camera.position.clone().sub(target);
    const ease = prefersReducedMotion() ? 1 : 1 - Math.exp(-seconds * 5);
    if (this.#goal && offset.lerp(this.#goal, ease).distanceTo(this.#goal) < 0.05) {
      this.#goal = undefined;
    }
    camera.position.copy(target.lerp(this.#aim, ease)).add(offset);
    this.#controls.update(this.#goal ? 0 : seconds);
    Object.assign(camera, { near: this.distance / 10, far: this.distance * 8 });
    camera.updateProjectionMatrix();
  }

  /** @param {number} distance @param {number} tilt @param {boolean} circling */
  #glideTo(distance, tilt, circling) {
    this.#goal = new THREE.Vector3().setFromSphericalCoords(distance, tilt, circling ? 0.3 : 0);
    this.#controls.maxDistance = Math.max(70, distance * 1.5);
    this.#controls.autoRotate = circling && !prefersReducedMotion();
  }
}
