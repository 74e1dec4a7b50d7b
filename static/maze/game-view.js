// Puts a live session on the screen and the speakers: picks the view, and plays shots and deaths.

import { prefersReducedMotion } from "../hall/dom.js";
import { playSound } from "../hall/sound.js";
import { COUNTDOWN_S } from "./hud/captions.js";
import { Blaster } from "./scene/blaster.js";
import { SOUNDS } from "./sounds.js";
import { CELL } from "./state/grid.js";
import { poseAt, RUNNING } from "./state/poses.js";

/** @import { World } from "./scene/world.js" */
/** @import { DrawnRunner } from "./scene/figures.js" */
/** @import { Session, Socket } from "./state/session.js" */

const FOOTFALL_MS = 330;
const HUM_MS = 1600;
const EARSHOT = 18;

export class GameView {
  /** The runner whose view a spectator has. @type {DrawnRunner | undefined} */
  followed;
  blaster = new Blaster();
  #world;
  #session;
  #drawnAt = 0;
  #diedAt = 0;

  /** @param {World} world @param {Session} session @param {Socket} socket */
  constructor(world, session, socket) {
    this.#world = world;
    this.#session = session;
    world.eye.add(this.blaster);
    socket.on("youAreDead", () => {
      this.#diedAt = performance.now();
    });
    socket.on("serverBroadcastsBeam", ({ shooter, victim, startPoint, endPoint }) => {
      /** @param {string} name */
      const idOf = (name) => session.room?.runners.find((runner) => runner.name === name)?.id ?? 0;
      const isOwn = session.isOwnName(shooter);
      const start = isOwn ? this.blaster.muzzle : { ...startPoint, y: startPoint.y - 0.2 };
      world.showShot(start, endPoint, idOf(shooter), victim === null ? undefined : idOf(victim));
      if (!isOwn) playSound(SOUNDS.shot, world.offsetOf(startPoint));
      if (victim !== null) playSound(SOUNDS.burst, world.offsetOf(endPoint));
    });
  }

  /** Steps through the runners' views, and then back to the one from above. */
  followNext() {
    const runners = this.#session.others();
    this.followed = runners[runners.findIndex(({ id }) => id === this.followed?.id) + 1];
  }

  /** @param {number} now */
  draw(now) {
    const [world, session] = [this.#world, this.#session];
    const seconds = (now - this.#drawnAt) / 1000;
    const runners = session.ending ? [] : session.others();
    this.followed = runners.find(({ id }) => id === this.followed?.id);
    this.blaster.visible = false;
    world.show(session.grid);
    this.#aimCamera(now, seconds);
    this.dress(runners);
    world.render(runners, seconds);
    if (session.canMove) this.#listen(runners, now);
    this.#drawnAt = now;
  }

  /** A mode's last word on the scene, once the camera is placed. @param {DrawnRunner[]} _runners */
  dress(_runners) {}

  /** @param {number} now @param {number} seconds */
  #aimCamera(now, seconds) {
    const world = this.#world;
    const { role, ending, body, me, charge, isIdle } = this.#session;
    if (ending) {
      const last = ending.play.at(-1);
      const leftMs = ending.since + ending.nextRoundInMs - COUNTDOWN_S * 1000 - now;
      if (last && leftMs > 0) world.lookFrom(poseAt(ending.play, last.time - leftMs));
      else world.circle(now);
    } else if (isIdle || !body || !me) {
      world.circle(now);
    } else if (role === "spectator") {
      if (this.followed) world.lookFrom(this.followed);
      else world.lookFromAbove();
    } else if (role === "dead") {
      const risen = prefersReducedMotion() ? 0 : 1 - Math.exp((this.#diedAt - now) / 700);
      world.lookFrom({ ...body.pose, y: 1 + 2.6 * risen, cy: body.pose.cy - 0.4 * risen });
    } else {
      world.lookFrom(body.pose);
      const speed = prefersReducedMotion() ? 0 : body.speed;
      this.blaster.visible = true;
      this.blaster.animate(
        { charge, speed, colour: world.colourOf(me.id), eye: world.eye },
        seconds,
      );
    }
  }

  /** Footsteps nearby and the hum of the exit, each from where it is.
   * @param {DrawnRunner[]} runners @param {number} now */
  #listen(runners, now) {
    /** @param {number} everyMs @param {number} phase */
    const isDue = (everyMs, phase = 0) =>
      Math.floor(now / everyMs + phase) > Math.floor(this.#drawnAt / everyMs + phase);
    for (const runner of runners) {
      if (runner.state !== RUNNING || !isDue(FOOTFALL_MS, runner.id * 0.37)) continue;
      const offset = this.#world.offsetOf(runner);
      if (offset.length() < EARSHOT) playSound(SOUNDS.step, offset);
    }
    const { exit } = this.#session.grid;
    if (exit && isDue(HUM_MS)) {
      const offset = this.#world.offsetOf({ x: exit.column * CELL, y: 1, z: exit.row * CELL });
      if (offset.length() < 2 * EARSHOT) playSound(SOUNDS.hum, offset);
    }
  }
}
