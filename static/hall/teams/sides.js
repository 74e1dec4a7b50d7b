// The two sides of every team mode. They differ by shape as well as by colour.
import { make } from "../dom.js";
import { pgettext } from "../i18n.js";

/** By side. teams.css has the same colours. Orange and blue stay apart for colour-blind eyes. */
export const SIDES = [
  { name: pgettext("team", "Sun"), colour: "#ffa033", isRound: true },
  { name: pgettext("team", "Moon"), colour: "#5cadff", isRound: false },
];

/** A side's disc or diamond, as large as the text around it. @param {number} side */
export function emblem(side) {
  const element = make("span", { className: "emblem" });
  element.dataset.side = String(side);
  return element;
}

/**
 * Fills the same shape on a canvas, such as a minimap or a texture.
 * @param {CanvasRenderingContext2D} context
 * @param {number} side
 * @param {number} x
 * @param {number} y
 * @param {number} radius
 */
export function drawEmblem(context, side, x, y, radius) {
  context.beginPath();
  if (SIDES[side].isRound) {
    context.arc(x, y, radius, 0, 2 * Math.PI);
  } else {
    // A diamond looks as large as a disc only if its corners reach further.
    const reach = 1.25 * radius;
    context.moveTo(x, y - reach);
    context.lineTo(x + reach, y);
    context.lineTo(x, y + reach);
    context.lineTo(x - reach, y);
    context.closePath();
  }
  context.fillStyle = SIDES[side].colour;
  context.fill();
}

/** Null if the scores are level. @param {readonly number[]} scores */
export function leadingSide([sun, moon]) {
  return sun === moon ? null : Number(moon > sun);
}
