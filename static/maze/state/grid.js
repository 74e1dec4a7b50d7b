// The maze as the server sends it: rows of cells.

export const CELL = 5;
export const WALL_HEIGHT = 5;
export const EYE_HEIGHT = 1;
/** In flags, the kind of a cell that the team has not seen. It counts as wall until then. */
export const UNEXPLORED = 3;

/** @typedef {{row: number, column: number}} Cell */

/** Steps in rows and columns to the four neighbours. */
export const HEADINGS = [
  [0, 1],
  [1, 0],
  [0, -1],
  [-1, 0],
];

/** The row of a z, or the column of an x. @param {number} coordinate */
export const indexAt = (coordinate) => Math.floor(coordinate / CELL + 0.5);

export class Grid {
  /** Rises when cells are revealed. */
  revision = 0;

  /** @param {number[][]} rows 0 floor, 1 wall, 2 the start or a base, 3 unexplored */
  constructor(rows) {
    this.rows = rows;
    this.side = rows.length;
    /** The x and z of the maze's middle. */
    this.middle = ((this.side - 1) * CELL) / 2;
    /** @type {Cell[]} */
    this.floor = rows.flatMap((kinds, row) =>
      kinds.flatMap((kind, column) => (kind === 1 || kind === UNEXPLORED ? [] : [{ row, column }])),
    );
    this.start = this.floor.filter(({ row, column }) => rows[row][column] === 2)[0];
    /** An arena of flags has none. */
    this.exit = this.floor.find(
      ({ row, column }) =>
        row === 0 || column === 0 || row === rows.length - 1 || column === rows[row].length - 1,
    );
  }

  /** @param {number[][]} cells each a row, a column and a kind */
  reveal(cells) {
    for (const [row, column, kind] of cells) this.rows[row][column] = kind;
    this.revision++;
  }

  /** All that lies outside the grid is wall. @param {number} row @param {number} column */
  isOpen(row, column) {
    const kind = this.rows[row]?.[column] ?? 1;
    return kind !== 1 && kind !== UNEXPLORED;
  }

  /**
   * The nearest point to (x, z) that is `clearance` away from every wall. Pushing out along the
   * shortest way makes a runner slide along walls and round their corners.
   * @param {number} x @param {number} z @param {number} clearance
   */
  keepClear(x, z, clearance) {
    const point = { x, z };
    const [row, column] = [indexAt(z), indexAt(x)];
    const [down, right] = [Math.sign(z - row * CELL), Math.sign(x - column * CELL)];
    // Faces come before the corner, or the seam between two walls would snag.
    for (const [r, c] of [
      [row + down, column],
      [row, column + right],
      [row + down, column + right],
    ]) {
      if (this.isOpen(r, c)) continue;
      const [dx, dz] = [beyond(point.x, c), beyond(point.z, r)];
      const distance = Math.hypot(dx, dz);
      if (distance > 0 && distance < clearance) {
        point.x += dx * (clearance / distance - 1);
        point.z += dz * (clearance / distance - 1);
      }
    }
    return point;
  }

  /**
   * The cells in a straight line from a cell, with the walls and openings beside them.
   * @param {Cell} cell @returns {Cell[]}
   */
  inViewFrom(cell) {
    const cells = [];
    for (const [down, right] of HEADINGS) {
      let { row, column } = cell;
      for (; this.isOpen(row, column); row += down, column += right) {
        for (const r of [row - 1, row, row + 1]) {
          for (const c of [column - 1, column, column + 1]) cells.push({ row: r, column: c });
        }
      }
    }
    return cells.filter(({ row, column }) => this.rows[row]?.[column] !== undefined);
  }
}

/** How far a coordinate lies outside a row or column. @param {number} at @param {number} index */
function beyond(at, index) {
  const offset = at - index * CELL;
  return Math.sign(offset) * Math.max(0, Math.abs(offset) - CELL / 2);
}
