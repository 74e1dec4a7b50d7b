import { SIDES } from "../../../hall/teams/sides.js";
import { Town } from "../../game/town.js";

/** @import { Point } from "../../protocol.js" */
/** @import { MirroredMap } from "../protocol.js" */

/** A town with one office for each pack. Its offices are listed by side. */
export class MirroredTown extends Town {
  /** @param {MirroredMap} map */
  constructor(map) {
    const offices = map.offices.map((office) => ({ ...office, colour: SIDES[office.team].colour }));
    super({ ...map, offices: offices.sort((one, other) => one.team - other.team) });
    /** @type {Point} */
    this.middle = [map.middle.x, map.middle.y];
    this.safeRadius = map.safeRadius;
    this.crownType = this.lootTypes.length - 1;
  }

  /** @param {{ side?: number }} dog */
  officesOf({ side = 0 }) {
    return [this.officeSpots[side]];
  }

  /** @param {{ side?: number }} dog @param {Point} pos */
  isSafe({ side = 0 }, [x, y]) {
    const office = this.officeSpots[side];
    return Math.hypot(x - office[0], y - office[1]) <= this.safeRadius;
  }
}
