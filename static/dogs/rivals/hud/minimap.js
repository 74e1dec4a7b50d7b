import { drawEmblem } from "../../../hall/teams/sides.js";
import { Minimap } from "../../hud/minimap.js";
import { LOOT_COLOUR } from "../../looks.js";
import { GOLD, ROLE_COLOURS } from "../scene/arena.js";

/** @import { Dog } from "../../game/dog.js" */
/** @import { Point } from "../../protocol.js" */
/** @import { RivalsReplica } from "../game/replica.js" */
/** @import { MirroredTown } from "../game/town.js" */

/** Both packs by their shapes, with rings round the player's dog and round those that matter to it. */
export class RivalsMinimap {
  #map;
  #town;

  /** @param {HTMLCanvasElement} canvas @param {MirroredTown} town */
  constructor(canvas, town) {
    this.#map = new Minimap(canvas, town);
    this.#town = town;
  }

  /** @param {RivalsReplica} replica @param {number} now @param {Dog} [own] */
  show(replica, now, own) {
    const map = this.#map;
    map.clear();
    for (const { type, pos } of replica.things.values()) {
      const isCrown = type === this.#town.crownType;
      map.dot(pos, isCrown ? 11 : 4.5, isCrown ? GOLD : LOOT_COLOUR);
    }
    if (replica.crownAt > now)
      this.#ring(this.#town.middle, 10 + (replica.crownAt - now) / 250, GOLD);
    for (const dog of replica.dogs.values()) {
      const { pos } = dog.poseAt(now);
      drawEmblem(map.context, dog.side ?? 0, ...map.place(pos), 8);
      map.context.stroke();
      if (dog.role) this.#ring(pos, 14, ROLE_COLOURS[dog.role]);
    }
    if (own) this.#ring(own.poseAt(now).pos, 14, "#ffffff");
  }

  /** @param {Point} pos @param {number} radius @param {string} strokeStyle */
  #ring(pos, radius, strokeStyle) {
    const { context } = this.#map;
    context.save();
    context.beginPath();
    context.arc(...this.#map.place(pos), radius, 0, 2 * Math.PI);
    Object.assign(context, { strokeStyle, lineWidth: 5 }).stroke();
    context.restore();
  }
}
