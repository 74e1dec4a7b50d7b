// Neon signs on the walls, by which people know where they have been.

import { paint } from "./textures.js";

/** Outlines in a box of 100 by 100. */
const SIGNS = [
  "M50 84C8 54 10 20 32 20Q44 20 50 34Q56 20 68 20C90 20 92 54 50 84Z", // heart
  "M50 12L61 39L89 41L67 59L74 87L50 71L26 87L33 59L11 41L39 39Z", // star
  "M60 14A37 37 0 1 0 86 64A30 30 0 0 1 60 14Z", // moon
  "M58 10L24 56H46L40 90L76 42H54Z", // bolt
  "M10 50Q50 10 90 50Q50 90 10 50ZM38 50A12 12 0 1 0 62 50A12 12 0 1 0 38 50", // eye
  "M18 76L12 28L34 48L50 20L66 48L88 28L82 76Z", // crown
  "M12 50Q40 16 70 50L88 32V68L70 50Q40 84 12 50ZM29 46V47", // fish
  "M22 86V44A28 28 0 0 1 78 44V86L64 74L50 86L36 74ZM40 42V50M60 42V50", // ghost
  "M12 50A16 16 0 1 0 44 50A16 16 0 1 0 12 50M44 50H88V66M74 50V62", // key
  "M30 20H70L88 42L50 86L12 42ZM12 42H88M38 42L50 86L62 42", // gem
  "M50 10L72 42H60L82 72H18L40 42H28ZM50 72V90", // fir
  "M12 52A38 38 0 0 1 88 52ZM50 52V78A9 9 0 0 1 32 78", // umbrella
  "M18 16L38 32H62L82 16V56A32 28 0 0 1 18 56ZM37 52V56M63 52V56M45 67H55", // cat
  "M50 10Q74 32 64 68H36Q26 32 50 10ZM35 54L20 78L36 68M65 54L80 78L64 68M50 78V90M50 38V40", // rocket
  "M40 74V22L80 14V66M40 38L80 30M20 74A10 10 0 1 0 40 74A10 10 0 1 0 20 74M60 66A10 10 0 1 0 80 66A10 10 0 1 0 60 66", // notes
  "M12 66H88L74 84H26ZM50 66V12L80 56H50M42 26L22 56H42", // boat
];
const COLUMNS = 4;
const TILE = 256;

export const muralTexture = () =>
  paint(COLUMNS * TILE, COLUMNS * TILE, (pen) => {
    pen.lineCap = pen.lineJoin = "round";
    pen.shadowColor = pen.strokeStyle = "#fff";
    pen.shadowBlur = 22;
    pen.lineWidth = 3.6;
    for (const [index, outline] of SIGNS.entries()) {
      const [x, y] = [index % COLUMNS, Math.floor(index / COLUMNS)].map((at) => at * TILE + 18);
      pen.setTransform(2.2, 0, 0, 2.2, x, y);
      pen.stroke(new Path2D(outline));
      pen.stroke(new Path2D(outline));
    }
  });

/** Where in the texture the `number`th sign lies: left, bottom, right, top. @param {number} number */
export function muralPatch(number) {
  const [column, row] = [number % COLUMNS, Math.floor(number / COLUMNS) % COLUMNS];
  return [column, row, column + 1, row + 1].map((edge) => edge / COLUMNS);
}
