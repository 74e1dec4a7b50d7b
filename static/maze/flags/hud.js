// The classic HUD, with a team's map, advice and scores.

import { find } from "../../hall/dom.js";
import { playSound } from "../../hall/sound.js";
import { hintOf } from "../hud/captions.js";
import { Hud } from "../hud/hud.js";
import { SOUNDS } from "../sounds.js";
import { adviceFor } from "./captions.js";
import { TeamMinimap } from "./minimap.js";

/** @import { Socket } from "../state/session.js" */
/** @import { Scoreboard } from "./scoreboard.js" */
/** @import { FlagsSession } from "./session.js" */
/** @import { FlagsView } from "./view.js" */

/** Of a beam, with the body that it hits. */
const REACH = 10.5;
/** How far off the line of fire a rival may be for the crosshair to light up. */
const NEAR_MISS = 1.2;

export class FlagsHud extends Hud {
  #root = find("#hud");
  #session;
  #view;
  #scoreboard;
  #phase = "";

  /** @param {FlagsSession} session @param {Socket} socket @param {FlagsView} view @param {Scoreboard} scoreboard */
  constructor(session, socket, view, scoreboard) {
    super(session, socket, new TeamMinimap(find("#minimap", HTMLCanvasElement), session, view));
    this.#session = session;
    this.#view = view;
    this.#scoreboard = scoreboard;
    socket.on("serverDescribesTeams", ({ phase }) => {
      if (phase === "playing" && this.#phase === "countdown") playSound(SOUNDS.go);
      this.#phase = phase;
    });
  }

  /** A new round is only the start of the countdown. @override */
  markNewRound() {
    playSound(SOUNDS.tick);
  }

  /** @override @param {number} _now @param {{name: string} | undefined} followed */
  captions(_now, followed) {
    const session = this.#session;
    const isWatching = session.role === "spectator" && !session.isIdle;
    return { banner: undefined, hint: isWatching ? hintOf(session, followed) : adviceFor(session) };
  }

  /** @override @param {number} now @param {{name: string} | undefined} followed @param {boolean} hasPointer */
  draw(now, followed, hasPointer) {
    super.draw(now, followed, hasPointer);
    const session = this.#session;
    const { classList } = this.#root;
    classList.toggle("carrying", session.isCarrying);
    classList.toggle("on-target", session.canMove && session.charge === 1 && this.#hasTarget());
    classList.toggle("has-run", classList.contains("has-run") || session.hasLeftStart);
    this.#pointTheWay();
    this.#scoreboard.draw();
  }

  /** The compass shows only while the arrows on the floor may be out of view. */
  #pointTheWay() {
    const [{ body }, next] = [this.#session, this.#view.route[1]];
    const bearing = body && next ? body.yaw - Math.atan2(body.x - next.x, body.z - next.z) : 0;
    this.#root.classList.toggle("on-course", Math.cos(bearing) > 0.8);
    find("#compass").style.setProperty("--bearing", `${bearing.toFixed(2)}rad`);
  }

  /** A beam is short, so the crosshair tells when a rival ahead is near enough. */
  #hasTarget() {
    const { body, side } = this.#session;
    if (!body) return false;
    const [aheadX, aheadZ] = [-Math.sin(body.yaw), -Math.cos(body.yaw)];
    return this.#session.others().some((other) => {
      const [x, z] = [other.x - body.x, other.z - body.z];
      const [ahead, aside] = [x * aheadX + z * aheadZ, x * aheadZ - z * aheadX];
      const isExposed = other.side !== side && !other.shielded;
      return isExposed && ahead > 0 && ahead < REACH && Math.abs(aside) < NEAR_MISS;
    });
  }
}
