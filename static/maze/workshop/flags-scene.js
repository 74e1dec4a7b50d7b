// A game of flags from its frames, for the editor and the replay viewer.
import { SIDES } from "../../hall/teams/sides.js";
import { runnerColour } from "../scene/colours.js";
import { Flags } from "../scene/flags.js";
import { World } from "../scene/world.js";
import { CELL, EYE_HEIGHT, Grid } from "../state/grid.js";
import { blend, RUNNING, yawOf } from "../state/poses.js";

/** @import { Scene } from "../../workshop/game.js" */

/**
 * @typedef {object} Frame
 * @property {number[][]} maze
 * @property {number[]} scores
 * @property {(number[] | null)[]} seats x, z, cx, cz and whether it is shielded; null while dead
 * @property {(number | number[])[]} flags by side: its carrier's seat, or its x and z
 * @property {[number, number | null, ...number[]][]} shots shooter, victim, and each end's x and z
 */

/** @param {number[]} row */
const poseIn = ([x, z, cx, cz]) => ({ x, y: EYE_HEIGHT, z, cx, cy: 0, cz, state: RUNNING });

/** @implements {Scene<Frame>} */
export class FlagsScene {
  #world;
  #flags;
  /** @type {{x: number, z: number}[]} */
  #bases = [];
  /** @type {string[]} */
  #names = [];
  #seats = 0;
  #ownSeat = 0;
  #follows = false;

  /** @param {HTMLCanvasElement} canvas */
  static create(canvas) {
    const flags = new Flags();
    const world = World.create(canvas, flags);
    return world && new FlagsScene(world, flags);
  }

  /** @param {World} world @param {Flags} flags */
  constructor(world, flags) {
    this.#world = world;
    this.#flags = flags;
    world.colourOf = (seat) => runnerColour(seat, this.#sideOf(seat));
  }

  /** @param {unknown} _setup @param {Frame} first @param {string[]} names */
  show(_setup, first, names, ownSeat = 0) {
    const grid = new Grid(first.maze);
    this.#world.show(grid);
    this.#bases = grid.floor
      .filter(({ row, column }) => grid.rows[row][column] === 2)
      .map(({ row, column }) => ({ x: column * CELL, z: row * CELL }));
    [this.#names, this.#seats, this.#ownSeat] = [names, first.seats.length, ownSeat];
  }

  /** @param {boolean} isOn */
  follow(isOn) {
    this.#follows = isOn;
  }

  /** @param {Frame} from @param {Frame} to @param {number} share @param {number} seconds */
  draw(from, to, share, seconds) {
    const seats = from.seats.map((row, id) => {
      if (!row) return undefined;
      const pose = blend(poseIn(row), poseIn(to.seats[id] ?? row), share);
      return { ...pose, id, name: this.#names[id], side: this.#sideOf(id), shielded: row[4] === 1 };
    });
    const own = this.#follows ? seats[this.#ownSeat] : undefined;
    if (own) this.#world.lookFrom(own);
    else this.#world.lookFromAbove();
    this.#flags.show(
      from.flags.map((at, side) => {
        const isCarried = typeof at === "number";
        const place = isCarried ? seats[at] : { x: at[0], z: at[1] };
        const heldAt = own && place === own ? yawOf(own) : undefined;
        return { base: this.#bases[side], place, isCarried, heldAt };
      }),
    );
    this.#world.render(
      seats.filter((runner) => runner !== undefined),
      seconds,
    );
  }

  /** @param {Frame} _from @param {Frame} to */
  pass(_from, to) {
    for (const [shooter, victim, x, z, toX, toZ] of to.shots) {
      const [start, end] = [
        { x, y: EYE_HEIGHT - 0.2, z },
        { x: toX, y: EYE_HEIGHT, z: toZ },
      ];
      this.#world.showShot(start, end, shooter, victim ?? undefined);
    }
  }

  /** @param {Frame} frame */
  scores({ scores }) {
    const own = this.#sideOf(this.#ownSeat);
    return SIDES.map(({ name }, side) => ({ name, score: scores[side], isOwn: side === own }));
  }

  /** @param {number} seat */
  #sideOf(seat) {
    return Number(2 * seat >= this.#seats);
  }
}
