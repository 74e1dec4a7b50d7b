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

  /** Replaces the last maze, and frees its buffers. @param {Grid} grid */
  build(grid) {
    const quads = new Builder(grid);
    for (const part of /** @type {const} */ (["walls", "floor", "glow", "murals"])) {
      this.#meshes[part].geometry.dispose();
      this.#meshes[part].geometry = quads[part].toGeometry();
    }
  }
}

class Builder {
  walls = new Quads();
  floor = new Quads();
  glow = new Quads();
  murals = new Quads();
  #grid;
  #signs = 0;

  /** @param {Grid} grid */
  constructor(grid) {
    this.#grid = grid;
    for (let row = -1; row <= grid.side; row++) {
      for (let column = -1; column <= grid.side; column++) {
        const kind = grid.rows[row]?.[column];
        if (kind === 1)
          this.walls.add(level({ row, column }, WALL_HEIGHT), this.#tint(0.45, 0.3), ROOF_PATCH);
        else if (kind === undefined) this.#addOutside({ row, column });
        else this.#addCorridor({ row, column });
      }
    }
  }

  /** @param {Cell} cell */
  #addOutside(cell) {
    for (const heading of HEADINGS) {
      if (this.#grid.rows[cell.row + heading[0]]?.[cell.column + heading[1]] === 1) {
        this.walls.add(upright(cell, heading, HALF, HALF, 0, WALL_HEIGHT), this.#tint(1.5, 0.1));
        this.#addGlow(cell, heading, HALF, HALF + RIM, WALL_HEIGHT, 1);
      }
    }
  }

  /** @param {Cell} cell */
  #addCorridor(cell) {
    const { row, column } = cell;
    this.floor.add(level(cell, 0), this.#tint(0.9, 0.45));
    const closed = HEADINGS.filter(([r, c]) => this.#grid.rows[row + r]?.[column + c] === 1);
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
      const sign = upright(cell, heading, HALF - 0.04, 1.5, 0.9, 3.9);
      this.murals.add(sign, this.#tint(1.1, 0.3), muralPatch(this.#signs++ * 7));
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
    const { row, column } = this.#grid.exit;
    return (/** @type {number} */ x, /** @type {number} */ z) => {
      const nearness = Math.min(
        1,
        1.7 - Math.hypot(x - column * CELL, z - row * CELL) / CELL / 1.2,
      );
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
