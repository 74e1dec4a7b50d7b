// The game's page: puts the connection, the session, the controls, the scene and the HUD together.

import { find, pageData } from "../hall/dom.js";
import { playSound, wireMuteSwitch } from "../hall/sound.js";
import { RoomConnection } from "./connection.js";
import { GameView } from "./game-view.js";
import { Hud } from "./hud/hud.js";
import { wireOptions } from "./hud/options.js";
import { Controls } from "./input/controls.js";
import { keepKeysOn, onKey, onTap } from "./input/gestures.js";
import { World } from "./scene/world.js";
import { Seat } from "./seat.js";
import { SOUNDS } from "./sounds.js";
import { Session } from "./state/session.js";

const PING_EVERY_MS = 1000;
/** Between frames too, so that a slow screen does not thin out the updates. */
const STEER_EVERY_MS = 25;

const canvas = find("#scene", HTMLCanvasElement);
/** Phones share their Wi-Fi, and take half as many updates. */
export const connection = new RoomConnection(matchMedia("(pointer: coarse)").matches ? 20 : 40);
export const session = new Session(connection.socket, pageData("backdrop"));
const seat = new Seat(connection, session);
export const world = World.create(canvas);

/** The mouse aims during a round, and is free for the links between rounds. @param {Controls} controls */
function wirePointerLock(controls) {
  const { socket } = connection;
  socket.on("serverAcceptsPlayer", () => {
    if (navigator.userActivation?.isActive) controls.takePointer();
  });
  socket.on("roundFinished", () => controls.suspendPointer());
  socket.on("serverStartsNewRound", () => controls.resumePointer());
}

/** @param {World} world */
function start(world) {
  const view = new GameView(world, session, connection.socket);
  const hud = new Hud(session, connection.socket);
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
  wirePointerLock(controls);
  wireMuteSwitch(find("#mute"));
  const sliders = {
    sensitivity: (/** @type {number} */ sensitivity) => Object.assign(controls, { sensitivity }),
    fov: (/** @type {number} */ fieldOfView) => Object.assign(world, { fieldOfView }),
  };
  wireOptions(sliders, () => seat.leave());

  setInterval(() => connection.ping((ms) => session.clock.notePing(ms)), PING_EVERY_MS);
  setInterval(() => controls.steer(), STEER_EVERY_MS);
  world.renderer.setAnimationLoop(() => {
    const now = performance.now();
    controls.steer();
    view.draw(now);
    hud.draw(now, view.followed, controls.hasPointer);
  });
  seat.start();
}

if (world) start(world);
