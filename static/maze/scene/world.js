// The 3D scene, and the three ways to look at it: through a runner's eyes, from above, and circling.

import {
  DirectionalLight,
  Fog,
  Group,
  HemisphereLight,
  MathUtils,
  NoToneMapping,
  PerspectiveCamera,
  Scene,
} from "three";
import { MapControls } from "three/addons/controls/MapControls.js";
import { prefersReducedMotion } from "../../hall/dom.js";
import { createRenderer } from "../../hall/renderer.js";
import { pitchOf, yawOf } from "../state/poses.js";
import { NIGHT, runnerColour } from "./colours.js";
import { Effects } from "./effects.js";
import { Figures } from "./figures.js";
import { Gates } from "./gates.js";
import { createSky } from "./sky.js";
import { Walls } from "./walls.js";

/** @import { WebGLRenderer } from "three" */
/** @import { Grid } from "../state/grid.js" */
/** @import { Point, Pose } from "../state/poses.js" */
/** @import { DrawnRunner } from "./figures.js" */
/**
 * What stands in the maze besides walls and runners.
 * @typedef {Group & {place?(grid: Grid): void, fitView(figureScale: number): void,
 *   animate(seconds: number): void}} Landmarks
 */

const FAR = 2500;
const TAG_PIXELS = 23;
const SLOW_FRAME_SECONDS = 0.04;
/** Nearer than this, a figure would only fill the view with its inside. */
const PERSONAL_SPACE = 1.1;

export class World {
  scene = new Scene();
  /** Carries the eye in VR, where the headset sets the eye's own place. */
  rig = new Group();
  eye = new PerspectiveCamera(70, 1, 0.05, FAR);
  effects = new Effects();
  /** Across a 16:9 window, in degrees. */
  fieldOfView = 100;
  /** Of a runner's beams and sparks. @type {(id: number) => import("three").Color} */
  colourOf = runnerColour;
  #above = new PerspectiveCamera(40, 1, 2, FAR);
  #camera = this.eye;
  #fog = new Fog(NIGHT, 4, 85);
  #walls = new Walls();
  #landmarks;
  #figures = new Figures();
  #sky = createSky();
  #controls;
  #aspect = 1;
  #slowFrames = 0;
  #figureScale = 1;
  #revision = 0;
  /** @type {Grid | undefined} */
  #grid;

  /** Null without WebGL, which the page has then been told.
   * @param {HTMLCanvasElement} canvas @param {Landmarks} landmarks */
  static create(canvas, landmarks = new Gates()) {
    /** @type {World | null} */
    let world = null;
    const renderer = createRenderer(canvas, (aspect) => world?.resize(aspect));
    world = renderer && new World(renderer, landmarks);
    return world;
  }

  /** @param {WebGLRenderer} renderer @param {Landmarks} landmarks */
  constructor(renderer, landmarks) {
    this.#landmarks = landmarks;
    this.renderer = renderer;
    // The light is painted in, so its colours are shown as they are.
    renderer.toneMapping = NoToneMapping;
    this.eye.rotation.order = "YXZ";
    const moon = new DirectionalLight("#fff", 1.7);
    moon.position.set(0.5, 1, 0.7);
    this.scene.fog = this.#fog;
    this.scene.add(new HemisphereLight("#dcd6ff", "#6a3a9a", 1.7), moon, this.rig.add(this.eye));
    this.scene.add(this.#sky, this.#walls, landmarks, this.#figures, this.effects);
    this.#controls = new MapControls(this.#above, renderer.domElement);
    Object.assign(this.#controls, { maxPolarAngle: 1.2, minDistance: 15, maxDistance: 800 });
  }

  /** Lets the arrow keys pan the view from above. @param {HTMLElement} element */
  panByKeysOn(element) {
    this.#controls.listenToKeyEvents(element);
  }

  /** @param {Grid} grid */
  show(grid) {
    if (grid !== this.#grid || grid.revision !== this.#revision) this.#walls.build(grid);
    this.#revision = grid.revision;
    if (grid === this.#grid) return;
    const isResized = grid.side !== this.#grid?.side;
    this.#grid = grid;
    this.#landmarks.place?.(grid);
    this.effects.animate(Infinity);
    if (isResized) this.#frameMaze();
  }

  /** @param {Pose} pose */
  lookFrom(pose) {
    const halfWidth = Math.tan(MathUtils.degToRad(this.fieldOfView / 2));
    const upright = 2 * Math.atan(halfWidth / Math.min(this.#aspect, 16 / 9));
    this.eye.fov = Math.min(MathUtils.radToDeg(upright), this.fieldOfView + 5);
    this.eye.updateProjectionMatrix();
    this.eye.position.copy(pose);
    this.eye.rotation.set(pitchOf(pose), yawOf(pose), 0);
    this.useEye();
  }

  useEye() {
    this.#use(this.eye, 1);
  }

  lookFromAbove() {
    this.#use(this.#above, MathUtils.clamp(this.#controls.getDistance() / 48, 1.3, 5));
    this.#controls.enabled = true;
  }

  /** @param {number} now in milliseconds */
  circle(now) {
    const middle = this.#grid?.middle ?? 0;
    const angle = prefersReducedMotion() ? 0.6 : 0.6 + now / 16_000;
    const [x, z] = [Math.sin(angle), Math.cos(angle)];
    const reach = middle * 1.45;
    const place = { x: middle + x * reach, y: 10 + middle * 0.8, z: middle + z * reach };
    this.lookFrom({ ...place, cx: -x, cy: -0.62, cz: -z, state: 0 });
    this.#fog.far = 80 + middle * 8;
  }

  /** A beam, with sparks where it lands.
   * @param {Point} start @param {Point} end @param {number} shooter @param {number | undefined} victim */
  showShot(start, end, shooter, victim) {
    this.effects.beam(start, end, this.colourOf(shooter), this.#figureScale ** 2);
    this.effects.sparks(end, this.colourOf(victim ?? shooter), victim === undefined ? 1 : 4);
  }

  /** Where a point lies as the viewer hears it. @param {Point} point */
  offsetOf(point) {
    const offset = this.#camera.worldToLocal(this.#camera.position.clone().copy(point));
    return this.#camera === this.eye ? offset : offset.multiplyScalar(0.15);
  }

  /** @param {DrawnRunner[]} runners @param {number} seconds since the last frame */
  render(runners, seconds) {
    const camera = this.#camera;
    const at = camera.getWorldPosition(this.#sky.position);
    const apart = runners.filter((runner) => at.distanceTo(runner) > PERSONAL_SPACE);
    const viewHeight = 2 * Math.tan(MathUtils.degToRad(camera.fov / 2));
    const pixels = this.renderer.xr.isPresenting ? 700 : this.renderer.domElement.clientHeight;
    this.#figures.show(
      runners,
      apart,
      seconds,
      this.#figureScale,
      (viewHeight * TAG_PIXELS) / pixels,
    );
    this.#landmarks.animate(prefersReducedMotion() ? 0 : seconds);
    this.effects.animate(seconds);
    this.renderer.render(this.scene, camera);
    this.#spareSlowDevice(seconds);
  }

  /** A dense screen on a weak phone is better drawn coarsely than late. @param {number} seconds */
  #spareSlowDevice(seconds) {
    this.#slowFrames = seconds > SLOW_FRAME_SECONDS ? this.#slowFrames + 1 : 0;
    if (this.#slowFrames !== 30 || this.renderer.xr.isPresenting) return;
    this.renderer.setPixelRatio(Math.min(1, this.renderer.getPixelRatio()));
  }

  /** From above, walls are low and runners large, so that none is hidden.
   * @param {PerspectiveCamera} camera @param {number} figureScale */
  #use(camera, figureScale) {
    this.#camera = camera;
    this.#walls.flatten(camera !== this.eye);
    this.#landmarks.fitView(figureScale);
    this.#figureScale = figureScale;
    this.#fog.far = camera === this.eye ? 85 : FAR * 2;
    this.#controls.enabled = false;
  }

  /** @param {number} aspect */
  resize(aspect) {
    this.#aspect = aspect;
    for (const camera of [this.eye, this.#above]) {
      camera.aspect = aspect;
      camera.updateProjectionMatrix();
    }
    this.#frameMaze();
  }

  #frameMaze() {
    const middle = this.#grid?.middle ?? 0;
    const distance = ((middle + 3) * 3.25) / Math.min(1, this.#aspect);
    this.#controls.target.set(middle, 0, middle * 1.08);
    this.#above.position.set(middle, distance * 0.92, middle * 1.08 + distance * 0.39);
    this.#controls.update();
  }
}
