import { find, setText } from "../../../hall/dom.js";
import { gettext, ngettext } from "../../../hall/i18n.js";
import { Bag } from "../../hud/bag.js";
import { LastSeconds } from "../../sounds.js";
import { RivalsMinimap } from "./minimap.js";

/** @import { Dog } from "../../game/dog.js" */
/** @import { RivalsReplica } from "../game/replica.js" */
/** @import { MirroredTown } from "../game/town.js" */

const HURRY_MS = 12_000;
const NEAR = 7;

/** The player's bag and speed, the minimap, and a line on what to do next. */
export class RivalsDashboard {
  #hint = find("#hint");
  #pace = find("#pace");
  #lastSeconds = new LastSeconds();
  #town;
  #bag;
  #minimap;

  /** @param {MirroredTown} town @param {string[]} portraits */
  constructor(town, portraits) {
    this.#town = town;
    this.#bag = new Bag(town, portraits);
    this.#minimap = new RivalsMinimap(find("#minimap", HTMLCanvasElement), town);
  }

  /** @param {RivalsReplica} replica @param {number} now @param {Dog} [own] none while it is away */
  show(replica, now, own) {
    const { bagCapacity, dogSpeed, endsAt } = replica.setting;
    const leftMs = (endsAt ?? 0) - now;
    this.#bag.show(own?.bag ?? [], bagCapacity);
    const percent = own ? Math.round((100 * replica.speedOf(own)) / dogSpeed) : 100;
    setText(this.#pace, gettext("Speed %(percent)s%", { percent }));
    this.#minimap.show(replica, now, own);
    const warning = replica.isPlaying ? this.#warning(replica, now, leftMs, own) : "";
    setText(
      this.#hint,
      warning || (replica.isPlaying && own ? this.#advice(replica, now, own) : ""),
    );
    this.#hint.classList.toggle("warning", warning !== "");
    if (replica.isPlaying) this.#lastSeconds.count(leftMs);
  }

  /** @param {RivalsReplica} replica @param {number} now @param {number} leftMs @param {Dog} [own] */
  #warning(replica, now, leftMs, own) {
    if (!own) return gettext("A house bot is running your dog. Steer to take it back.");
    if (now < own.dazedUntil) return gettext("Caught by a rival who carried less!");
    if (own.bag.length && leftMs < HURRY_MS) return gettext("Hurry to your office!");
    const threat = nearby(replica, own, "threat", now);
    return threat ? gettext("%(name)s is faster, and can catch you!", { name: threat.name }) : "";
  }

  /** @param {RivalsReplica} replica @param {number} now @param {Dog} own */
  #advice(replica, now, own) {
    const prey = nearby(replica, own, "prey", now);
    if (prey) return gettext("Run into %(name)s, who carries more than you!", { name: prey.name });
    if (!own.bag.length) return own.score ? "" : gettext("Follow the blue arrow to a lost thing");
    if (this.#town.isSafe(own, own.poseAt(now).pos)) {
      return gettext("You are safe here. Step into the light to score.");
    }
    return ngettext(
      "Follow the pink arrow to your office with %(count)s point",
      "Follow the pink arrow to your office with %(count)s points",
      this.#town.worthOf(own.bag),
    );
  }
}

/** @param {RivalsReplica} replica @param {Dog} own @param {Dog["role"]} role @param {number} now */
function nearby(replica, own, role, now) {
  const [x, y] = own.poseAt(now).pos;
  return [...replica.dogs.values()].find((dog) => {
    const { pos } = dog.poseAt(now);
    return dog.role === role && Math.abs(pos[0] - x) + Math.abs(pos[1] - y) < NEAR;
  });
}
