// Arrows and circles over a board, in a picture whose unit is a square.
import { draw } from "./svg.js";

/** @typedef {{ uci: string, kind: string }} Figure Two squares make an arrow, and one a circle. */

const ARROW = { start: 0.28, shaft: 0.085, head: 0.27, headLength: 0.42 };

/** @param {Element} picture @param {Figure[]} figures @param {string} bottom */
export function drawShapes(picture, figures, bottom) {
  picture.replaceChildren();
  for (const { uci, kind } of figures) {
    const [x, y] = centreOf(uci, bottom);
    if (uci.length === 2) {
      draw(picture, "circle", { class: `pen-${kind}`, "data-circle": uci, cx: x, cy: y, r: 0.45 });
      continue;
    }
    const [toX, toY] = centreOf(uci.slice(2), bottom);
    const { start, shaft, head, headLength } = ARROW;
    const tip = Math.hypot(toX - x, toY - y);
    const neck = tip - headLength;
    const degrees = (Math.atan2(toY - y, toX - x) * 180) / Math.PI;
    draw(picture, "path", {
      class: `pen-${kind}`,
      "data-arrow": uci.slice(0, 4),
      d: `M${start} ${-shaft}H${neck}V${-head}L${tip} 0L${neck} ${head}V${shaft}H${start}Z`,
      transform: `translate(${x} ${y}) rotate(${degrees})`,
    });
  }
}

/** @param {string} square @param {string} bottom */
export function centreOf(square, bottom) {
  const x = square.charCodeAt(0) - "a".charCodeAt(0) + 0.5;
  const y = 8.5 - Number(square[1]);
  return bottom === "w" ? [x, y] : [8 - x, 8 - y];
}
