// The landmarks of flags: each team's base, its flag under a pillar of light, and arrows to follow.

import { CylinderGeometry, DoubleSide, Group, Mesh, MeshBasicMaterial, PlaneGeometry } from "three";
import { drawEmblem, SIDES } from "../../hall/teams/sides.js";
import { light, lightPillar } from "./gates.js";
import { paint } from "./textures.js";

/** @typedef {{x: number, z: number}} Place */
/**
 * @typedef {object} DrawnFlag
 * @property {Place} base
 * @property {Place} [place] left out for a flag that is not in sight
 * @property {boolean} isCarried
 * @property {number} [heldAt] the yaw of the viewer, if it is the viewer who carries it
 */

const POLE_HEIGHT = 3;
const ARROWS = 9;

/** @param {number} side */
const padTexture = (side) =>
  paint(256, 256, (pen) => {
    for (const [radius, alpha] of [
      [98, 1],
      [88, 0.15],
      [52, 0.8],
      [44, 0.1],
    ]) {
      // Each emblem replaces the one under it, which leaves rings.
      pen.globalAlpha = 1;
      pen.globalCompositeOperation = "destination-out";
      drawEmblem(pen, side, 128, 128, radius);
      pen.globalAlpha = alpha;
      pen.globalCompositeOperation = "source-over";
      drawEmblem(pen, side, 128, 128, radius);
    }
  });

/** @param {number} side */
const clothTexture = (side) =>
  paint(128, 96, (pen) => {
    pen.fillStyle = SIDES[side].colour;
    pen.fillRect(0, 0, 128, 96);
    drawEmblem(pen, side, 64, 48, 26);
    pen.fillStyle = "#fff";
    pen.fill();
  });

const arrowTexture = () =>
  paint(128, 128, (pen) => {
    Object.assign(pen, { strokeStyle: "#fff", lineWidth: 18, lineCap: "round", lineJoin: "round" });
    pen.stroke(new Path2D("M20 92L64 40L108 92"));
  });

/** @param {number} side */
const flatOnFloor = (side) => new PlaneGeometry(side, side).rotateX(-Math.PI / 2);

class TeamMarks extends Group {
  #flag = new Group();
  #cloth;
  #pad;
  #pillar;

  /** @param {number} side */
  constructor(side) {
    super();
    const look = { map: clothTexture(side), side: DoubleSide, fog: false };
    const cloth = new PlaneGeometry(1.5, 1.1).translate(0.75, POLE_HEIGHT - 0.6, 0);
    const pole = new CylinderGeometry(0.05, 0.05, POLE_HEIGHT, 8).translate(0, POLE_HEIGHT / 2, 0);
    this.#cloth = new Mesh(cloth, new MeshBasicMaterial(look));
    this.#pad = light(flatOnFloor(5), padTexture(side), "#fff");
    this.#pillar = lightPillar(SIDES[side].colour);
    this.#flag.add(this.#cloth, new Mesh(pole, new MeshBasicMaterial({ color: "#e8e4ff" })));
    this.add(this.#pad, this.#flag, this.#pillar);
  }

  /** @param {DrawnFlag} flag @param {number} scale @param {number} time in seconds */
  show({ base, place, isCarried, heldAt }, scale, time) {
    const isFromAbove = scale > 1;
    this.#pad.position.set(base.x, 0.08, base.z);
    this.#flag.visible = Boolean(place);
    this.#pillar.visible = Boolean(place) && !isFromAbove && heldAt === undefined;
    if (!place) return;
    Object.assign(this.#pillar.position, { x: place.x, z: place.z });
    const wave = Math.sin(time * 2.2) * 0.3;
    if (heldAt === undefined) {
      this.#flag.position.set(place.x, isCarried ? 0.6 * scale : 0, place.z);
      this.#flag.scale.setScalar((isCarried ? 0.7 : 1) * (isFromAbove ? scale * 1.3 : 1));
      // From above it leans back, so as to face the camera.
      this.#flag.rotation.x = isFromAbove ? -0.8 : 0;
      this.#cloth.rotation.y = isFromAbove || isCarried ? wave : time * 0.9;
    } else {
      // Small and near, like the blaster whose place it takes.
      const way = heldAt - 0.33;
      this.#flag.position.set(place.x - Math.sin(way) * 0.3, 0.77, place.z - Math.cos(way) * 0.3);
      this.#flag.scale.setScalar(0.06);
      this.#flag.rotation.x = 0;
      this.#cloth.rotation.y = heldAt + wave;
    }
  }
}

export class Flags extends Group {
  #teams = SIDES.map((_, side) => new TeamMarks(side));
  #arrows;
  #scale = 1;
  #time = 0;

  constructor() {
    super();
    const [shape, texture] = [flatOnFloor(0.9), arrowTexture()];
    this.#arrows = Array.from({ length: ARROWS }, () => light(shape, texture, "#fff"));
    this.add(...this.#teams, ...this.#arrows);
    this.show([]);
  }

  /**
   * @param {DrawnFlag[]} flags by side, or none
   * @param {Place[]} way evenly spaced places that lead to where the viewer should run
   */
  show(flags, way = []) {
    for (const [side, marks] of this.#teams.entries()) {
      marks.visible = side in flags;
      if (marks.visible) marks.show(flags[side], this.#scale, this.#time);
    }
    for (const [index, arrow] of this.#arrows.entries()) {
      const [here, next] = [way[index], way[index + 1]];
      arrow.visible = Boolean(next);
      if (!next) continue;
      arrow.position.set(here.x, 0.1, here.z);
      arrow.rotation.y = Math.atan2(here.x - next.x, here.z - next.z);
      arrow.material.opacity = 0.75 + 0.25 * Math.sin(this.#time * 5 - here.x - here.z);
    }
  }

  /** @param {number} figureScale more than 1 from above */
  fitView(figureScale) {
    this.#scale = figureScale;
  }

  /** @param {number} seconds */
  animate(seconds) {
    this.#time += seconds;
  }
}
