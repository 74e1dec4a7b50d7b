// Darkens the edge of the view while the body is carried along, which eases motion sickness in VR.

import { Mesh, MeshBasicMaterial, PlaneGeometry } from "three";
import { graded, paint } from "./textures.js";

const FULL_AT_SPEED = 4;

export function createVignette() {
  const map = paint(256, 256, (pen) => {
    const stops = { 0: "#0000", 1: "#000" };
    pen.fillStyle = graded(pen.createRadialGradient(128, 128, 18, 128, 128, 42), stops);
    pen.fillRect(0, 0, 256, 256);
  });
  const material = new MeshBasicMaterial({
    map,
    opacity: 0,
    transparent: true,
    depthTest: false,
    fog: false,
  });
  const mesh = new Mesh(new PlaneGeometry(3, 3).translate(0, 0, -0.5), material);
  Object.assign(mesh, { name: "vignette", renderOrder: 9, visible: false });
  return {
    mesh,
    /** @param {number} speed in units a second @param {number} seconds since the last frame */
    follow(speed, seconds) {
      const wanted = Math.min(1, speed / FULL_AT_SPEED);
      material.opacity += (wanted - material.opacity) * Math.min(1, seconds * 6);
    },
  };
}
