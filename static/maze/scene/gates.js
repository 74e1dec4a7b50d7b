// The two ends of the race: a pad at the start, and a portal under a pillar of light at the exit.

import {
  AdditiveBlending,
  CylinderGeometry,
  DoubleSide,
  Group,
  Mesh,
  MeshBasicMaterial,
  PlaneGeometry,
} from "three";
import { pgettext } from "../../hall/i18n.js";
import { CELL, HEADINGS, WALL_HEIGHT } from "../state/grid.js";
import { EXIT } from "./colours.js";
import { fadeTexture, graded, paint, paintLabel } from "./textures.js";

/** @import { BufferGeometry, ColorRepresentation, Texture } from "three" */
/** @import { Grid } from "../state/grid.js" */

const PILLAR_HEIGHT = 90;

/** @param {BufferGeometry} shape @param {Texture} map @param {ColorRepresentation} color */
export function light(shape, map, color) {
  const look = { blending: AdditiveBlending, transparent: true, depthWrite: false, fog: false };
  return new Mesh(shape, new MeshBasicMaterial({ ...look, map, color, side: DoubleSide }));
}

/** Stands on the walls, where it is seen from afar. @param {ColorRepresentation} color */
export function lightPillar(color) {
  // Not added to the sky's colour, which would turn it white.
  const look = { opacity: 0.9, transparent: true, depthWrite: false, side: DoubleSide, fog: false };
  const pillar = new Mesh(
    new CylinderGeometry(1.1, 1.3, PILLAR_HEIGHT, 20, 1, true),
    new MeshBasicMaterial({ ...look, color, alphaMap: fadeTexture() }),
  );
  pillar.position.y = WALL_HEIGHT + PILLAR_HEIGHT / 2;
  return pillar;
}

const ringsTexture = () =>
  paint(512, 512, (pen) => {
    const stops = { 0: "#fffc", 0.35: "#fff3", 1: "#fff0" };
    pen.fillStyle = graded(pen.createRadialGradient(256, 256, 0, 256, 256, 256), stops);
    pen.fillRect(0, 0, 512, 512);
    pen.shadowColor = pen.strokeStyle = "#fff";
    pen.shadowBlur = 14;
    pen.lineCap = "round";
    for (let ring = 1; ring <= 5; ring++) {
      pen.lineWidth = 2 + ring * 1.5;
      pen.setLineDash([ring * 62, ring * 32.2]);
      pen.beginPath();
      pen.arc(256, 256, ring * 45, ring, ring + 2 * Math.PI);
      pen.stroke();
    }
  });

function signTexture() {
  const text = pgettext("the sign over the maze's exit", "EXIT");
  return paintLabel({ text, sizePx: 132, width: 512, height: 160 }, (pen) => {
    pen.shadowColor = EXIT.getStyle();
    pen.shadowBlur = 20;
    pen.fillStyle = "#fff";
    pen.fillText(text, 256, 126, 472);
  });
}

export class Gates extends Group {
  #rings = ringsTexture();
  #pad = light(new PlaneGeometry(4.8, 4.8).rotateX(-Math.PI / 2), this.#rings, "#4a5a9a");
  #swirl = light(new PlaneGeometry(4, 4), this.#rings, EXIT);
  #portal = new Group();
  #pillar = lightPillar(EXIT);

  constructor() {
    super();
    const door = new Mesh(
      new PlaneGeometry(CELL, WALL_HEIGHT),
      new MeshBasicMaterial({ color: "#06482c", side: DoubleSide, fog: false }),
    );
    const sign = light(new PlaneGeometry(3.8, 1.2), signTexture(), "#fff");
    door.position.set(0, WALL_HEIGHT / 2, 0);
    this.#swirl.position.set(0, 2, 0.2);
    sign.position.set(0, 4.35, 0.3);
    this.add(this.#pad, this.#portal.add(door, this.#swirl, sign, this.#pillar));
  }

  /** @param {Grid} grid */
  place(grid) {
    const { start, exit } = grid;
    if (!exit) return;
    const [[down, right]] = HEADINGS.filter(([r, c]) => grid.isOpen(exit.row + r, exit.column + c));
    this.#pad.position.set(start.column * CELL, 0.03, start.row * CELL);
    this.#portal.position.set(exit.column * CELL + right, 0, exit.row * CELL + down);
    this.#portal.rotation.y = Math.atan2(right, down);
  }

  /** @param {number} figureScale more than 1 from above */
  fitView(figureScale) {
    this.#pillar.visible = figureScale === 1;
  }

  /** @param {number} seconds */
  animate(seconds) {
    this.#swirl.rotation.z += seconds * 1.2;
    this.#pad.rotation.y += seconds * 0.15;
  }
}
