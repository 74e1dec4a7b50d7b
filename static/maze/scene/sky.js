// Stars, and a different planet in each direction to steer by.

import {
  BackSide,
  BufferGeometry,
  Group,
  Mesh,
  MeshBasicMaterial,
  Points,
  PointsMaterial,
  SphereGeometry,
  Sprite,
  SpriteMaterial,
  Vector3,
} from "three";
import { NIGHT } from "./colours.js";
import { graded, paint } from "./textures.js";

const RADIUS = 900;
const PLANETS = [
  { direction: [0, 0.6, -1], light: "#fff8e6", dark: "#8d86c4", size: 230, ringed: false },
  { direction: [1, 0.55, 0], light: "#a5f0ff", dark: "#2248b8", size: 330, ringed: true },
  { direction: [0, 0.55, 1], light: "#ffd08a", dark: "#c23a55", size: 400, ringed: false },
  { direction: [-1, 0.6, 0], light: "#ffb3ec", dark: "#7a2bc4", size: 280, ringed: true },
];

/** @param {(typeof PLANETS)[number]} planet */
const planetTexture = ({ light, dark, ringed }) =>
  paint(256, 256, (pen) => {
    /** @param {number} from */
    const halfRing = (from) => {
      pen.beginPath();
      pen.ellipse(128, 128, 112, 26, -0.35, from, from + Math.PI);
      if (ringed) pen.stroke();
    };
    const halo = { 0: `${dark}aa`, 1: `${dark}00` };
    pen.fillStyle = graded(pen.createRadialGradient(128, 128, 40, 128, 128, 126), halo);
    pen.fillRect(0, 0, 256, 256);
    pen.strokeStyle = `${light}cc`;
    pen.lineWidth = 7;
    halfRing(Math.PI);
    pen.fillStyle = graded(pen.createRadialGradient(104, 100, 6, 116, 116, 84), {
      0: light,
      1: dark,
    });
    pen.beginPath();
    pen.arc(128, 128, 60, 0, 2 * Math.PI);
    pen.fill();
    halfRing(0);
  });

export function createSky() {
  const map = paint(4, 256, (pen) => {
    const stops = { 0: "#07061c", 0.25: "#171150", 0.47: "#47217a", 0.52: NIGHT.getStyle() };
    pen.fillStyle = graded(pen.createLinearGradient(0, 0, 0, 256), stops);
    pen.fillRect(0, 0, 4, 256);
  });
  const dome = new Mesh(
    new SphereGeometry(RADIUS, 24, 16),
    new MeshBasicMaterial({ map, side: BackSide, fog: false, depthWrite: false }),
  );
  // Drawn after the walls, it is only painted where they leave it visible.
  dome.renderOrder = 1;
  const places = Array.from({ length: 1200 }, () =>
    new Vector3().randomDirection().multiplyScalar(RADIUS * 0.98),
  );
  const stars = new Points(
    new BufferGeometry().setFromPoints(places),
    new PointsMaterial({
      size: 1.5,
      sizeAttenuation: false,
      fog: false,
      transparent: true,
      opacity: 0.7,
    }),
  );
  const planets = PLANETS.map((planet) => {
    const sprite = new Sprite(new SpriteMaterial({ map: planetTexture(planet), fog: false }));
    sprite.position.fromArray(planet.direction).setLength(RADIUS * 0.85);
    sprite.scale.setScalar(planet.size);
    return sprite;
  });
  return new Group().add(dome, stars, ...planets);
}
