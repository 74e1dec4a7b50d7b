// Adds the flags, and the arrows that show the way, to the view of a live game.

import { GameView } from "../game-view.js";
import { runnerColour } from "../scene/colours.js";
import { indexAt } from "../state/grid.js";
import { yawOf } from "../state/poses.js";
import { findRoute } from "./route.js";

/** @import { DrawnRunner } from "../scene/figures.js" */
/** @import { Flags } from "../scene/flags.js" */
/** @import { World } from "../scene/world.js" */
/** @import { Socket } from "../state/session.js" */
/** @import { FlagsSession, Place } from "./session.js" */

export class FlagsView extends GameView {
  /** Through the middles of the cells, to where the player should run. @type {Place[]} */
  route = [];
  #routeKey = "";
  /** The route with a place between each two, for the arrows. @type {Place[]} */
  #way = [];
  /** @type {unknown} */
  #turnedBody;
  #session;
  #flags;

  /** @param {World} world @param {Flags} flags @param {FlagsSession} session @param {Socket} socket */
  constructor(world, flags, session, socket) {
    super(world, session, socket);
    this.#session = session;
    this.#flags = flags;
    world.colourOf = (id) => runnerColour(id, session.standingOf(id)?.side);
  }

  /** @override @param {DrawnRunner[]} runners */
  dress(runners) {
    const session = this.#session;
    const { contest, body, me } = session;
    const viewer = session.role === "player" && body ? { ...body.pose, id: me?.id } : this.followed;
    const flags = (session.isIdle || !contest ? [] : contest.flags).map((flag) => {
      const isHeld = viewer && viewer.id === flag.carrier;
      const carrier = isHeld ? viewer : runners.find(({ id }) => id === flag.carrier);
      return {
        base: flag.base,
        place: flag.seen ? (flag.place ?? carrier) : undefined,
        isCarried: flag.state === "carried",
        heldAt: isHeld ? yawOf(viewer) : undefined,
      };
    });
    this.#planRoute();
    this.#faceTheWay();
    this.#flags.show(flags, this.#way);
    this.blaster.visible &&= !session.isCarrying;
  }

  /** A base has three doors, and each life begins facing the one that the arrows take. */
  #faceTheWay() {
    const [{ body }, [, next]] = [this.#session, this.route];
    if (!body || !next || body === this.#turnedBody) return;
    this.#turnedBody = body;
    body.yaw = Math.atan2(body.x - next.x, body.z - next.z);
  }

  /** It is planned anew only when an end moves to another cell, or more of the maze is known. */
  #planRoute() {
    const { grid, body, destination, role, room } = this.#session;
    const ends = role === "player" && body && destination ? [body, destination] : [];
    const cells = ends.map(({ x, z }) => [indexAt(x), indexAt(z)]);
    const key = `${room?.roundStartedAt} ${grid.revision} ${cells}`;
    if (key === this.#routeKey) return;
    this.#routeKey = key;
    this.route = ends.length ? findRoute(grid, ends[0], ends[1]) : [];
    this.#way = this.route.slice(1).flatMap((place, index) => {
      const before = this.route[index];
      return [{ x: (before.x + place.x) / 2, z: (before.z + place.z) / 2 }, place];
    });
  }
}
