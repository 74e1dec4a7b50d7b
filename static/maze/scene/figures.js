// Runners, drawn as small robots that fill the cylinder which a beam can hit.

import {
  AdditiveBlending,
  BoxGeometry,
  CapsuleGeometry,
  CylinderGeometry,
  Group,
  Mesh,
  MeshBasicMaterial,
  MeshLambertMaterial,
  ShaderMaterial,
  SphereGeometry,
  Sprite,
  SpriteMaterial,
  TorusGeometry,
} from "three";
import { RoundedBoxGeometry } from "three/addons/geometries/RoundedBoxGeometry.js";
import { mergeGeometries } from "three/addons/utils/BufferGeometryUtils.js";
import { EYE_HEIGHT } from "../state/grid.js";
import { clamp, pitchOf, yawOf } from "../state/poses.js";
import { runnerColour } from "./colours.js";
import { paintLabel } from "./textures.js";

/** @import { Pose } from "../state/poses.js" */
/** @typedef {Pose & {id: number, name: string, shielded?: boolean, side?: number,
 *   isNameless?: boolean}} DrawnRunner */

/** @param {number} radius @param {number} length */
const capsule = (radius, length) => new CapsuleGeometry(radius, length, 5, 14);

const SHAPES = {
  trunk: capsule(0.3, 0.16).scale(1.1, 1, 0.9).translate(0, 0.62, 0),
  head: new RoundedBoxGeometry(0.74, 0.54, 0.6, 4, 0.2),
  visor: new RoundedBoxGeometry(0.58, 0.32, 0.2, 3, 0.1).translate(0, 0, -0.22),
  lights: mergeGeometries([
    capsule(0.045, 0.07).translate(-0.13, 0, -0.3),
    capsule(0.045, 0.07).translate(0.13, 0, -0.3),
    capsule(0.05, 0).translate(0, 0.36, 0),
  ]),
  leg: capsule(0.115, 0.2).translate(0, -0.2, 0),
  arm: capsule(0.085, 0.26).translate(0, -0.18, 0),
  blaster: capsule(0.09, 0.42)
    .rotateX(Math.PI / 2)
    .translate(0, 0, -0.24),
  halo: new TorusGeometry(0.5, 0.02, 4, 32).rotateX(Math.PI / 2).translate(0, 0.03, 0),
  shield: new SphereGeometry(0.88, 24, 16).translate(0, 0.76, 0),
};
/** By side, the parts in which a team's robots differ: Sun's are round, and Moon's angular. */
const TEAM_SHAPES = [
  {
    trunk: new SphereGeometry(0.38, 16, 12).translate(0, 0.62, 0),
    head: mergeGeometries([
      new SphereGeometry(0.31, 18, 12).scale(1.2, 1, 1),
      new TorusGeometry(0.2, 0.04, 6, 20).translate(0, 0.52, 0),
    ]),
    halo: SHAPES.halo,
  },
  {
    trunk: new CylinderGeometry(0.52, 0.22, 0.6, 4).rotateY(Math.PI / 4).translate(0, 0.64, 0),
    head: mergeGeometries([
      new BoxGeometry(0.74, 0.5, 0.56),
      new BoxGeometry(0.28, 0.28, 0.08).rotateZ(Math.PI / 4).translate(0, 0.48, 0),
    ]),
    halo: new TorusGeometry(0.62, 0.025, 4, 4).rotateX(Math.PI / 2).translate(0, 0.03, 0),
  },
];
/** In flags rivals come into sight and leave it all the time, and painting a name tag is slow. */
const KEEP_UNSEEN_SECONDS = 30;
const DARK = new MeshLambertMaterial({ color: "#16142c" });
const METAL = new MeshLambertMaterial({ color: "#b9b6dc" });
const LIGHT = new MeshBasicMaterial({ color: "#d9fbff" });
const SHIELD = new ShaderMaterial({
  vertexShader: `
    varying vec3 outward, toEye;
    void main() {
      vec4 seen = modelViewMatrix * vec4(position, 1.0);
      outward = normalMatrix * normal;
      toEye = -seen.xyz;
      gl_Position = projectionMatrix * seen;
    }`,
  fragmentShader: `
    varying vec3 outward, toEye;
    void main() {
      float rim = 1.0 - abs(dot(normalize(outward), normalize(toEye)));
      gl_FragColor = vec4(0.35, 0.8, 1.0, 0.05 + 0.8 * rim * rim * rim);
    }`,
  blending: AdditiveBlending,
  transparent: true,
  depthWrite: false,
});

/** @param {string} name @param {string} colour */
function nameTag(name, colour) {
  const map = paintLabel({ text: name, sizePx: 40, width: 512, height: 64 }, (pen) => {
    const width = Math.min(472, pen.measureText(name).width);
    pen.fillStyle = "#0d0a24cc";
    pen.roundRect(238 - width / 2, 3, width + 36, 58, 29);
    pen.fill();
    pen.fillStyle = colour;
    pen.fillText(name, 256, 46, 472);
  });
  return new Sprite(new SpriteMaterial({ map, fog: false, sizeAttenuation: false }));
}

class Figure extends Group {
  unseenSeconds = 0;
  #coat = new MeshLambertMaterial();
  #head;
  #limbs = [SHAPES.leg, SHAPES.leg, SHAPES.arm].map((shape) => new Mesh(shape, METAL));
  #blaster = new Mesh(SHAPES.blaster, METAL);
  #shield = new Mesh(SHAPES.shield, SHIELD);
  #tag;
  #stride = 0;
  #swing = 0;

  /** @param {DrawnRunner} runner */
  constructor({ id, name, side, x, z }) {
    super();
    const colour = runnerColour(id, side);
    const { trunk, head, halo } = side === undefined ? SHAPES : TEAM_SHAPES[side];
    this.side = side;
    this.#head = new Mesh(head, this.#coat);
    this.name = name;
    this.position.set(x, 0, z);
    this.#coat.setValues({ color: colour, emissive: colour, emissiveIntensity: 0.22 });
    this.#head.add(new Mesh(SHAPES.visor, DARK), new Mesh(SHAPES.lights, LIGHT));
    this.#head.position.y = 1.2;
    this.#limbs[0].position.set(-0.16, 0.41, 0);
    this.#limbs[1].position.set(0.16, 0.41, 0);
    this.#limbs[2].position.set(-0.4, 0.84, 0);
    this.#blaster.position.set(0.38, 0.76, 0);
    this.#tag = nameTag(name, colour.getStyle());
    this.#tag.position.y = side === undefined ? 1.7 : 2;
    this.#tag.center.set(0.5, 0);
    this.add(new Mesh(trunk, this.#coat), new Mesh(halo, this.#coat));
    this.add(this.#head, ...this.#limbs, this.#blaster, this.#shield, this.#tag);
  }

  /** @param {DrawnRunner} runner @param {number} seconds @param {number} scale @param {number} tagHeight */
  pose(runner, seconds, scale, tagHeight) {
    const way = Math.hypot(runner.x - this.position.x, runner.z - this.position.z);
    this.#stride += way * 2.6;
    this.#swing +=
      (clamp(way / (seconds || 1) / 5, 0, 1) - this.#swing) * Math.min(1, seconds * 12);
    const step = Math.sin(this.#stride) * this.#swing;
    for (const [index, limb] of this.#limbs.entries()) limb.rotation.x = index ? -step : step;
    this.position.set(runner.x, runner.y - EYE_HEIGHT + Math.abs(step) * 0.04, runner.z);
    this.rotation.y = yawOf(runner);
    this.#blaster.rotation.x = pitchOf(runner);
    this.#head.rotation.x = pitchOf(runner) * 0.6;
    this.#shield.visible = Boolean(runner.shielded);
    this.scale.setScalar(scale);
    this.#tag.scale.set((8 * tagHeight) / scale, tagHeight / scale, 1);
    this.#tag.visible = !runner.isNameless;
    this.#tag.material.depthTest = scale === 1;
  }

  free() {
    this.removeFromParent();
    this.#coat.dispose();
    this.#tag.material.map?.dispose();
    this.#tag.material.dispose();
  }
}

export class Figures extends Group {
  /** @type {Map<number, Figure>} */
  #byId = new Map();

  /**
   * @param {DrawnRunner[]} runners @param {DrawnRunner[]} drawn those of them to draw
   * @param {number} seconds since the last frame
   * @param {number} scale larger than life from above @param {number} tagHeight at a distance of 1
   */
  show(runners, drawn, seconds, scale, tagHeight) {
    const present = new Map(runners.map((runner) => [runner.id, runner]));
    for (const [id, figure] of this.#byId) {
      const runner = present.get(id);
      figure.visible = false;
      figure.unseenSeconds = runner ? 0 : figure.unseenSeconds + seconds;
      const isKept = runner
        ? runner.name === figure.name && runner.side === figure.side
        : figure.side !== undefined && figure.unseenSeconds < KEEP_UNSEEN_SECONDS;
      if (!isKept) {
        figure.free();
        this.#byId.delete(id);
      }
    }
    for (const runner of runners) {
      const figure = this.#byId.get(runner.id) ?? new Figure(runner);
      if (!figure.parent) this.add(figure);
      this.#byId.set(runner.id, figure);
      figure.visible = drawn.includes(runner);
      figure.pose(runner, seconds, scale, tagHeight);
    }
  }
}
