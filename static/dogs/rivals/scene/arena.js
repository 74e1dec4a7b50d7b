import * as THREE from "three";
import { prefersReducedMotion } from "../../../hall/dom.js";
import { SIDES } from "../../../hall/teams/sides.js";
import { modelOf } from "../../scene/loot.js";
import { glowing } from "../../scene/markers.js";
import { InstanceBatch } from "../../scene/model.js";
import { ROAD_HEIGHT } from "../../scene/scenery.js";

/** @import { Dog } from "../../game/dog.js" */
/** @import { Replica } from "../../game/replica.js" */
/** @import { View } from "../../scene/view.js" */
/** @import { MirroredTown } from "../game/town.js" */

export const GOLD = "#ffd84d";
export const ROLE_COLOURS = { prey: "#3dff88", threat: "#ff3347" };
/** From further than in the classic game, so that a rival is seen in time. */
export const FOLLOW_DISTANCE = 25;

const MAX_DOGS = 16;
const STARS = 3;
const CROWN_NOTICE_MS = 6000;

/** @type {WeakMap<View, Arena>} */
const arenas = new WeakMap();

/** Shows a town with what rivals adds to it. @param {View} view @param {MirroredTown} town */
export function showArena(view, town) {
  const isNew = view.showTown(town);
  const arena = (!isNew && arenas.get(view)) || new Arena(town);
  arenas.set(view, arena);
  view.addToTown(arena);
  return arena;
}

/** The safe zones, each dog's pack and role, the stars of a dazed one, and the coming crown. */
export class Arena extends THREE.Group {
  #plates = SIDES.map(
    ({ colour, isRound }) =>
      new InstanceBatch(flat(outline(isRound, 0.3, 0.68)), MAX_DOGS, glowing(colour, 0.95)),
  );
  #roles = {
    prey: new InstanceBatch(ring(0.92, 1.05), MAX_DOGS, glowing(ROLE_COLOURS.prey, 0.95)),
    threat: new InstanceBatch(spikes(), MAX_DOGS, glowing(ROLE_COLOURS.threat, 0.85)),
  };
  #stars = new InstanceBatch(
    new THREE.OctahedronGeometry(0.15),
    STARS * MAX_DOGS,
    glowing(GOLD, 1),
  );
  #beam = new THREE.Mesh(new THREE.CylinderGeometry(0.7, 0.7, 9, 24, 1, true), glowing(GOLD, 0.3));
  #closingRing = new THREE.Mesh(ring(0.92, 1), glowing(GOLD, 0.95));
  #crown = modelOf("crown").mesh();
  #placer = new THREE.Object3D();
  #town;

  /** @param {MirroredTown} town */
  constructor(town) {
    super();
    this.#town = town;
    const [x, z] = town.middle;
    this.#beam.position.set(x, 4.5, z);
    this.#closingRing.position.set(x, ROAD_HEIGHT + 0.05, z);
    this.#crown.position.set(x, 0, z);
    this.#crown.scale.setScalar(1.3);
    const pad = new THREE.Mesh(ring(0.55, 0.7), glowing(GOLD, 0.8));
    pad.position.set(x, ROAD_HEIGHT + 0.02, z);
    this.add(pad, this.#beam, this.#closingRing, this.#crown, ...this.#batches());
    this.add(...SIDES.map((_, side) => base(town, side)));
    this.update(undefined, 0, 0);
  }

  /**
   * @param {Replica | undefined} replica @param {number} now
   * @param {number} crownInMs 0 or less while none is announced
   */
  update(replica, now, crownInMs) {
    const time = prefersReducedMotion() ? 0 : performance.now() / 1000;
    for (const batch of this.#batches()) batch.empty();
    for (const dog of replica?.dogs.values() ?? []) this.#mark(dog, now, time);

    const { crownType, middle } = this.#town;
    const isThere = [...(replica?.things.values() ?? [])].some(
      ({ type, pos }) => type === crownType && String(pos) === String(middle),
    );
    const toGo = Math.min(1, crownInMs / CROWN_NOTICE_MS);
    this.#crown.visible = this.#closingRing.visible = toGo > 0;
    this.#beam.visible = toGo > 0 || isThere;
    this.#closingRing.scale.setScalar(0.7 + 3 * toGo);
    this.#crown.position.y = 3.5 + 2 * toGo;
    this.#crown.rotation.y = time * 2;
  }

  #batches() {
    return [...this.#plates, ...Object.values(this.#roles), this.#stars];
  }

  /** @param {Dog} dog @param {number} now @param {number} time seconds of animation */
  #mark(dog, now, time) {
    const [x, z] = dog.poseAt(now).pos;
    this.#put(this.#plates[dog.side ?? 0], x, ROAD_HEIGHT + 0.02, z);
    if (dog.role) {
      const [turn, size] = [time * 2, 1 + 0.08 * Math.sin(time * 8)];
      this.#put(this.#roles[dog.role], x, ROAD_HEIGHT + 0.05, z, turn, size);
    }
    for (let star = 0; star < STARS && now < dog.dazedUntil; star++) {
      const angle = time * 6 + (star * 2 * Math.PI) / STARS;
      this.#put(this.#stars, x + 0.5 * Math.sin(angle), 1.25, z + 0.5 * Math.cos(angle), angle);
    }
  }

  /** @param {InstanceBatch} batch @param {number} x @param {number} y @param {number} z */
  #put(batch, x, y, z, turn = 0, size = 1) {
    this.#placer.position.set(x, y, z);
    this.#placer.rotation.y = turn;
    this.#placer.scale.setScalar(size);
    this.#placer.updateMatrix();
    batch.put(this.#placer.matrix);
  }
}

/** A pack's safe zone, and its shape above its office. @param {MirroredTown} town @param {number} side */
function base({ offices, safeRadius }, side) {
  const [{ colour, isRound }, { x, y, offsetX, offsetY }] = [SIDES[side], offices[side]];
  const zone = new THREE.Mesh(ring(0, safeRadius), glowing(colour, 0.3));
  const border = new THREE.Mesh(ring(safeRadius - 0.16, safeRadius), glowing(colour, 1));
  const rim = new THREE.Mesh(ring(safeRadius, safeRadius + 0.08), glowing("#ffffff", 0.9));
  const solid = isRound ? new THREE.SphereGeometry(0.6, 20, 12) : new THREE.OctahedronGeometry(0.8);
  const material = new THREE.MeshLambertMaterial({
    color: colour,
    emissive: colour,
    emissiveIntensity: 0.35,
  });
  const emblem = new THREE.Mesh(solid, material);
  emblem.position.set(offsetX, 3.5, offsetY);
  const group = new THREE.Group().add(zone, border, rim, emblem);
  group.position.set(x, ROAD_HEIGHT + 0.015, y);
  return group;
}

/** A ring or a diamond, as a side's emblem is. @param {boolean} isRound @param {number} inner @param {number} outer */
function outline(isRound, inner, outer) {
  return new THREE.RingGeometry(inner, isRound ? outer : outer * 1.3, isRound ? 64 : 4);
}

/** @param {number} inner @param {number} outer */
function ring(inner, outer) {
  return flat(outline(true, inner, outer));
}

function spikes() {
  const points = Array.from({ length: 20 }, (_, index) =>
    new THREE.Vector2(index % 2 ? 1.3 : 0.95, 0).rotateAround(
      { x: 0, y: 0 },
      (index * Math.PI) / 10,
    ),
  );
  const shape = new THREE.Shape(points);
  shape.holes.push(new THREE.Path().absarc(0, 0, 0.86, 0, 2 * Math.PI));
  return flat(new THREE.ShapeGeometry(shape));
}

/** @param {THREE.BufferGeometry} geometry */
function flat(geometry) {
  return geometry.rotateX(-Math.PI / 2);
}
