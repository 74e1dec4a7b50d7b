// Surfaces, painted in grey so that each place can tint them.

import { CanvasTexture, SRGBColorSpace } from "three";

/** @typedef {CanvasRenderingContext2D} Pen */

/**
 * The texture has no anisotropic filtering. With it, Mesa's software renderer can take minutes
 * over one frame.
 * @param {number} width @param {number} height @param {(pen: Pen) => void} draw
 */
export function paint(width, height, draw) {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  draw(/** @type {Pen} */ (canvas.getContext("2d")));
  const texture = new CanvasTexture(canvas);
  texture.colorSpace = SRGBColorSpace;
  return texture;
}

/** @param {CanvasGradient} gradient @param {Record<number, string>} stops */
export function graded(gradient, stops) {
  for (const [at, colour] of Object.entries(stops)) gradient.addColorStop(Number(at), colour);
  return gradient;
}

/** @param {Pen} pen @param {number} y @param {number} thickness @param {number} glow */
function lightStrip(pen, y, thickness, glow) {
  const stops = { 0: "#fff0", 0.4: "#fff3", 0.5: "#fff8", 0.6: "#fff3", 1: "#fff0" };
  pen.fillStyle = graded(pen.createLinearGradient(0, y - glow, 0, y + glow), stops);
  pen.fillRect(0, y - glow, 512, 2 * glow);
  pen.fillStyle = "#fff";
  pen.fillRect(0, y - thickness / 2, 512, thickness);
}

/** @param {Pen} pen @param {number} x @param {number} y @param {number} w @param {number} h */
function panel(pen, x, y, w, h) {
  for (const [drop, colour] of /** @type {const} */ ([
    [2, "#0006"],
    [-1, "#ffffff16"],
  ])) {
    pen.beginPath();
    pen.roundRect(x, y + drop, w, h, 9);
    pen.strokeStyle = colour;
    pen.lineWidth = 2.5;
    pen.stroke();
  }
  pen.fillStyle = graded(pen.createLinearGradient(x, y, x + w / 3, y + h), {
    0: "#ffffff0e",
    1: "#00000018",
  });
  pen.fill();
}

export const wallTexture = () =>
  paint(512, 512, (pen) => {
    const shades = { 0: "#2f2d5e", 0.55: "#2b2952", 1: "#3a3766" };
    pen.fillStyle = graded(pen.createLinearGradient(0, 0, 0, 512), shades);
    pen.fillRect(0, 0, 512, 512);
    for (const x of [22, 260]) {
      panel(pen, x, 40, 230, 120);
      panel(pen, x, 168, 230, 250);
    }
    pen.fillStyle = "#0005";
    for (let x = 40; x < 480; x += 14) pen.fillRect(x, 434, 6, 20);
    pen.fillRect(0, 0, 9, 512);
    pen.fillRect(503, 0, 9, 512);
    pen.fillRect(0, 492, 512, 20);
    lightStrip(pen, 7, 14, 70);
    lightStrip(pen, 478, 6, 60);
  });

export const floorTexture = () =>
  paint(512, 512, (pen) => {
    pen.fillStyle = "#4a4768";
    pen.fillRect(0, 0, 512, 512);
    for (let tile = 0; tile < 16; tile++) {
      const [column, row] = [tile % 4, tile >> 2];
      pen.fillStyle = (column + row) % 2 ? "#27253f" : "#2c2a47";
      pen.beginPath();
      pen.roundRect(column * 128 + 1.5, row * 128 + 1.5, 125, 125, 10);
      pen.fill();
    }
  });

/** Bright along its lower edge, and gone at the top. */
export const fadeTexture = () =>
  paint(4, 128, (pen) => {
    const stops = { 0: "#000", 0.5: "#333", 0.85: "#999", 1: "#fff" };
    pen.fillStyle = graded(pen.createLinearGradient(0, 0, 0, 128), stops);
    pen.fillRect(0, 0, 4, 128);
  });

export const spotTexture = () =>
  paint(64, 64, (pen) => {
    const stops = { 0: "#fff", 0.3: "#fff9", 0.65: "#fff2", 1: "#fff0" };
    pen.fillStyle = graded(pen.createRadialGradient(32, 32, 0, 32, 32, 32), stops);
    pen.fillRect(0, 0, 64, 64);
  });

/**
 * `paint` for a text in the page's font, and again once the letters of its script have loaded.
 * @param {{ text: string, sizePx: number, width: number, height: number }} label
 * @param {(pen: Pen) => void} draw
 */
export function paintLabel({ text, sizePx, width, height }, draw) {
  const font = `600 ${sizePx}px ${getComputedStyle(document.body).fontFamily}`;
  const write = (/** @type {Pen} */ pen) => {
    pen.clearRect(0, 0, width, height);
    pen.beginPath();
    Object.assign(pen, { font, textAlign: "center" });
    draw(pen);
  };
  const texture = paint(width, height, write);
  const repaint = () => {
    write(/** @type {Pen} */ (texture.image.getContext("2d")));
    texture.needsUpdate = true;
  };
  document.fonts.load(font, text).then(repaint, () => {});
  return texture;
}
