// The maze itself: four meshes, whatever its size. Its light is painted in, so phones keep up.

import { AdditiveBlending, Color, Group, Mesh, MeshBasicMaterial } from "three";
import { CELL, HEADINGS, WALL_HEIGHT } from "../state/grid.js";
import { districtColour, EXIT } from "./colours.js";
import { muralPatch, muralTexture } from "./murals.js";
import { Quads } from "./quads.js";
import { fadeTexture, floorTexture, wallTexture } from "./textures.js";

/** @import { Texture } from "three" */
/** @import { Cell, Grid } from "../state/grid.js" */

const HALF = CELL / 2;
const SPILL = 1.7;
const RIM = 1.1;
const WHITE = new Color("#fff");
/** A spot of plain panel in the wall texture. */
const ROOF_PATCH = [0.25, 0.5, 0.25, 0.5];

/** @param {Texture} map */
const solid = (map) => new Mesh(undefined, new MeshBasicMaterial({ map, vertexColors: true }));

/** @param {Texture} map */
function glowing(map) {
  const mesh = solid(map);
  // Fog would add its own colour to every dark pixel.
  mesh.material.setValues({
    blending: AdditiveBlending,
    transparent: true,
    depthWrite: false,
    fog: false,
  });
  return mesh;
}

export class Walls extends Group {
  #meshes = {
    walls: solid(wallTexture()),
    floor: solid(floorTexture()),
    glow: glowing(fadeTexture()),
    murals: glowing(muralTexture()),
  };

  /** By a cell's place and surroundings. @type {Map<string, Piece>} */
  #pieces = new Map();
  /** @type {Grid | undefined} */
  #grid;

  constructor() {
    super();
    this.add(...Object.values(this.#meshes));
  }

  /** From above, low walls and a bright floor read as a map. @param {boolean} isFlat */
  flatten(isFlat) {
    this.scale.y = isFlat ? 0.3 : 1;
    this.#meshes.floor.material.color.setScalar(isFlat ? 4 : 1);
    this.#meshes.murals.visible = !isFlat;
  }

  /**
   * Replaces the last maze, and frees its buffers. If it is the same one with more cells revealed,
   * only the pieces around those are made anew, so that a discovery costs no frame.
   * @param {Grid} grid
   */
  build(grid) {
    if (grid !== this.#grid) this.#pieces.clear();
    this.#grid = grid;
    const pieces = [];
    let signs = 0;
    for (let row = -1; row <= grid.side; row++) {
      for (let column = -1; column <= grid.side; column++) {
        const around = [[0, 0], ...HEADINGS].map(([r, c]) => +grid.isOpen(row + r, column + c));
        const key = `${row} ${column} ${around}`;
        // In a maze that grows, a sign must not depend on how many came before it.
        const sign = grid.exit ? signs * 7 : row * 5 + column * 3;
        const piece = this.#pieces.get(key) ?? new Piece(grid, { row, column }, sign);
        this.#pieces.set(key, piece);
        pieces.push(piece);
        signs += Number(piece.hasSign);
      }
    }
    for (const part of /** @type {const} */ (["walls", "floor", "glow", "murals"])) {
      this.#meshes[part].geometry.dispose();
      this.#meshes[part].geometry = Quads.toGeometry(pieces.map((piece) => piece[part]));
    }
    if (grid.exit) this.#pieces.clear();
  }
}

/** What one cell adds to the meshes. */
class Piece {
  walls = new Quads();
  floor = new Quads();
  glow = new Quads();
  murals = new Quads();
  hasSign = false;
  /** @type {Grid} */
  #grid;

  /** @param {Grid} grid @param {Cell} cell @param {number} sign the one to hang, if there is a place */
  constructor(grid, cell, sign) {
    this.#grid = grid;
    if (grid.isOpen(cell.row, cell.column)) this.#addCorridor(cell, sign);
    else if (!this.#isWall(cell.row, cell.column)) this.#addOutside(cell);
    else this.walls.add(level(cell, WALL_HEIGHT), this.#tint(0.45, 0.3), ROOF_PATCH);
  }

  /** @param {number} row @param {number} column */
  #isWall(row, column) {
    return this.#grid.rows[row]?.[column] !== undefined && !this.#grid.isOpen(row, column);
  }

  /** @param {Cell} cell */
  #addOutside(cell) {
    for (const heading of HEADINGS) {
      if (this.#isWall(cell.row + heading[0], cell.column + heading[1])) {
        this.walls.add(upright(cell, heading, HALF, HALF, 0, WALL_HEIGHT), this.#tint(1.5, 0.1));
        this.#addGlow(cell, heading, HALF, HALF + RIM, WALL_HEIGHT, 1);
      }
    }
  }

  /** @param {Cell} cell @param {number} sign */
  #addCorridor(cell, sign) {
    const { row, column } = cell;
    this.floor.add(level(cell, 0), this.#tint(0.9, 0.45));
    const closed = HEADINGS.filter(([r, c]) => this.#isWall(row + r, column + c));
    for (const heading of closed) {
      // Walls that face north and south are darker, so that corners read at a glance.
      const tint = this.#tint(heading[0] ? 1.5 : 2.3, 0.1);
      this.walls.add(upright(cell, heading, HALF, HALF, 0, WALL_HEIGHT), tint);
      this.#addGlow(cell, heading, HALF, HALF - SPILL, 0, 0.3);
      this.#addGlow(cell, heading, HALF, HALF + RIM, WALL_HEIGHT, 1);
    }
    // A sign hangs where a corridor runs into a wall, so it is seen all the way there.
    for (const heading of closed) {
      if (!this.#grid.isOpen(row - heading[0], column - heading[1])) continue;
      const board = upright(cell, heading, HALF - 0.04, 1.5, 0.9, 3.9);
      this.murals.add(board, this.#tint(1.1, 0.3), muralPatch(sign));
      this.hasSign = true;
      break;
    }
  }

  /**
   * Light that lies on the floor or on a wall's top, and fades between two distances from a cell.
   * @param {Cell} cell @param {number[]} heading @param {number} from @param {number} to
   * @param {number} y @param {number} gain
   */
  #addGlow(cell, heading, from, to, y, gain) {
    const [bright, dark] = [from, to].map((at) => upright(cell, heading, at, HALF, y + 0.05, y));
    const [left, right] = from < to ? [0, 1] : [1, 0];
    this.glow.add([bright[left], bright[right], dark[right], dark[left]], this.#tint(gain, 0.05));
  }

  /** The district's colour, which turns green by the exit. @param {number} gain @param {number} pale */
  #tint(gain, pale) {
    const { exit } = this.#grid;
    return (/** @type {number} */ x, /** @type {number} */ z) => {
      const way = exit ? Math.hypot(x - exit.column * CELL, z - exit.row * CELL) : Infinity;
      const nearness = Math.min(1, 1.7 - way / CELL / 1.2);
      const colour = districtColour(this.#grid, x, z).lerp(EXIT, Math.max(0, nearness));
      return colour.lerp(WHITE, pale).multiplyScalar(gain);
    };
  }
}

/** A cell's square at a height, facing up. @param {Cell} cell @param {number} y */
function level({ row, column }, y) {
  const [x, z] = [column * CELL, row * CELL];
  return [
    [x - HALF, y, z + HALF],
    [x + HALF, y, z + HALF],
    [x + HALF, y, z - HALF],
    [x - HALF, y, z - HALF],
  ];
}

/**
 * A rectangle that faces the middle of a cell from `distance` along a heading.
 * @param {Cell} cell @param {number[]} heading @param {number} distance
 * @param {number} halfWidth @param {number} bottom @param {number} top
 */
function upright({ row, column }, [down, right], distance, halfWidth, bottom, top) {
  const [x, z] = [column * CELL + right * distance, row * CELL + down * distance];
  const [dx, dz] = [-down * halfWidth, right * halfWidth];
  return [
    [x - dx, bottom, z - dz],
    [x + dx, bottom, z + dz],
    [x + dx, top, z + dz],
    [x - dx, top, z - dz],
  ];
}
