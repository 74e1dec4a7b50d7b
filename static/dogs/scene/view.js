import * as THREE from "three";
import { prefersReducedMotion } from "../../hall/dom.js";
import { createRenderer, disposeTree } from "../../hall/renderer.js";
import { nearest } from "../game/replica.js";
import { LOOT_COLOUR, OFFICE_COLOUR, PACK_HOME_COLOUR, themeOf } from "../looks.js";
import { CameraRig } from "./camera.js";
import { Confetti } from "./confetti.js";
import { buildDaylight } from "./daylight.js";
import { DogMeshes } from "./dogs.js";
import { Loot } from "./loot.js";
import { Beacons, Compass } from "./markers.js";
import { portraitOf } from "./portraits.js";
import { buildScenery } from "./scenery.js";

/** @import { Dog } from "../game/dog.js" */
/** @import { Gain, Replica } from "../game/replica.js" */
/** @import { Town } from "../game/town.js" */
/** @import { Point } from "../protocol.js" */

const PARTY_COLOURS = [OFFICE_COLOUR, "#ff5d8f", "#5fe3b3", "#ffffff", "#62dcff"];

/** The 3D picture of a town and of what goes on in it. */
export class View {
  /** A picture of each of the town's loot types. @type {string[]} */
  portraits = [];
  #renderer;
  #scene = new THREE.Scene();
  #fog = new THREE.Fog("#ffffff");
  #dogMeshes = new DogMeshes();
  #compass = new Compass();
  #confetti = new Confetti();
  #moving = new THREE.Group().add(this.#dogMeshes, this.#compass, this.#confetti);
  /** @type {{ town: Town, root: THREE.Group, loot: Loot, beacons: Beacons } | undefined} */
  #shown;
  #time = 0;
  #size = new THREE.Vector2();

  /** Null without WebGL, which the page then explains. @param {HTMLCanvasElement} canvas */
  static create(canvas) {
    const rig = new CameraRig(canvas);
    const renderer = createRenderer(canvas, (aspect) => rig.resize(aspect));
    return renderer && new View(renderer, rig);
  }

  /** @param {THREE.WebGLRenderer} renderer @param {CameraRig} rig */
  constructor(renderer, rig) {
    this.rig = rig;
    this.#renderer = renderer;
    Object.assign(renderer.shadowMap, { enabled: true, autoUpdate: false });
    renderer.domElement.addEventListener("webglcontextrestored", () => {
      renderer.shadowMap.needsUpdate = true;
    });
    this.#scene.add(this.#moving);
    this.#scene.fog = this.#fog;
    this.#scene.background = this.#fog.color;
  }

  /** @param {Town} town @returns {boolean} whether it had to be built */
  showTown(town) {
    if (this.#shown?.town === town) return false;
    if (this.#shown) disposeTree(this.#shown.root);
    this.portraits = town.lootTypes.map(({ name }) => portraitOf(this.#renderer, name));
    const [loot, beacons] = [new Loot(town), new Beacons(town)];
    const root = new THREE.Group().add(buildScenery(town), buildDaylight(town), loot, beacons);
    this.#shown = { town, root, loot, beacons };
    this.#scene.add(root);
    this.#fog.color.set(themeOf(town).sky);
    this.#renderer.shadowMap.needsUpdate = true;
    return true;
  }

  /** Adds to the town that is shown, until another is. @param {THREE.Object3D} part */
  addToTown(part) {
    this.#shown?.root.add(part);
  }

  /** Circle over a town, behind a menu. @param {Town} town */
  preview(town) {
    this.showTown(town);
    this.rig.overlook(town, true);
  }

  /** @param {Gain} gain @param {Point} pos */
  celebrate({ points }, pos) {
    if (points) this.burst(pos, PARTY_COLOURS, 44);
    else this.burst(pos, [LOOT_COLOUR, "#ffffff"], 12);
  }

  /** @param {Point} pos @param {string[]} colours @param {number} flakes */
  burst(pos, colours, flakes) {
    if (!prefersReducedMotion()) this.#confetti.burst(pos, colours, flakes);
  }

  /**
   * @param {number} seconds since the last frame
   * @param {{ replica: Replica, now: number, own?: Dog }} [session]
   */
  draw(seconds, session) {
    if (!this.#shown) return;
    const { town, loot, beacons } = this.#shown;
    // With reduced motion, things neither bob nor spin.
    this.#time += prefersReducedMotion() ? 0 : seconds;
    this.#moving.visible = loot.visible = session !== undefined;
    if (session) {
      this.#dogMeshes.update(session.replica.dogs, session.now, seconds);
      loot.update(session.replica, this.#dogMeshes, this.#time, seconds);
      this.#confetti.update(seconds);
      this.#compass.visible = session.own !== undefined;
      if (session.own) this.#guide(session.own, session.replica, town, session.now);
    }
    beacons.update(this.#time);
    this.rig.update(seconds);
    this.#renderer.getSize(this.#size);
    Object.assign(this.#fog, { near: this.rig.distance * 1.3, far: this.rig.distance * 4.5 });
    this.#renderer.render(this.#scene, this.rig.camera);
    this.#renderer.domElement.dataset.drawCalls = String(this.#renderer.info.render.calls);
  }

  /**
   * Where a spot above the map is on the canvas, in pixels, if it is in sight.
   * @param {Point} pos @param {number} height
   * @returns {Point | undefined}
   */
  onScreen([x, z], height) {
    const spot = new THREE.Vector3(x, height, z).project(this.rig.camera);
    if (Math.max(Math.abs(spot.x), Math.abs(spot.y), Math.abs(spot.z)) > 1) return undefined;
    return [((spot.x + 1) / 2) * this.#size.x, ((1 - spot.y) / 2) * this.#size.y];
  }

  /** @param {Dog} own @param {Replica} replica @param {Town} town @param {number} now */
  #guide(own, replica, town, now) {
    const { pos } = own.poseAt(now);
    const hasRoom = own.bag.length < replica.setting.bagCapacity;
    const things = hasRoom ? [...replica.things.values()].map((thing) => thing.pos) : [];
    const offices = own.bag.length ? town.officesOf(own) : [];
    this.#compass.officeColour = own.side === undefined ? OFFICE_COLOUR : PACK_HOME_COLOUR;
    this.#compass.update(pos, nearest(pos, things), nearest(pos, offices));
    this.rig.lookAt(pos);
  }
}
