// What the pages of both modes do with a scene: wire the controls and options, and draw each frame.

import { find } from "../hall/dom.js";
import { playSound, wireMuteSwitch } from "../hall/sound.js";
import { wireOptions } from "./hud/options.js";
import { Controls } from "./input/controls.js";
import { keepKeysOn, onKey, onTap } from "./input/gestures.js";
import { SOUNDS } from "./sounds.js";

/** @import { RoomConnection } from "./connection.js" */
/** @import { GameView } from "./game-view.js" */
/** @import { Hud } from "./hud/hud.js" */
/** @import { World } from "./scene/world.js" */
/** @import { Session } from "./state/session.js" */

/** Phones share their Wi-Fi, and take half as many updates. */
export const UPDATES_PER_S = matchMedia("(pointer: coarse)").matches ? 20 : 40;
const PING_EVERY_MS = 1000;
/** Between frames too, so that a slow screen does not thin out the updates. */
const STEER_EVERY_MS = 25;

/**
 * @param {{connection: RoomConnection, session: Session, world: World, view: GameView, hud: Hud,
 *   leave: () => void}} parts
 */
export function runGame({ connection, session, world, view, hud, leave }) {
  const canvas = find("#scene", HTMLCanvasElement);
  const controls = new Controls(canvas, session, () => {
    if (!session.fire()) return;
    view.blaster.kick();
    playSound(SOUNDS.shot);
  });
  const followNext = () => session.role === "spectator" && view.followNext();
  onTap(canvas, followNext);
  onKey(["Space", "Enter"], followNext);
  keepKeysOn(canvas, find(".tools"));
  world.panByKeysOn(canvas);
  wireMuteSwitch(find("#mute"));
  const sliders = {
    sensitivity: (/** @type {number} */ sensitivity) => Object.assign(controls, { sensitivity }),
    fov: (/** @type {number} */ fieldOfView) => Object.assign(world, { fieldOfView }),
  };
  wireOptions(sliders, leave);

  setInterval(() => connection.ping((ms) => session.clock.notePing(ms)), PING_EVERY_MS);
  setInterval(() => controls.steer(), STEER_EVERY_MS);
  world.renderer.setAnimationLoop(() => {
    const now = performance.now();
    controls.steer();
    view.draw(now);
    hud.draw(now, view.followed, controls.hasPointer);
  });
  return controls;
}
