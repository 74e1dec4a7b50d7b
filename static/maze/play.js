// The game's page: wires the link, the session, the controls, the scene and the HUD together.

import { find, make, pageData } from "../hall/dom.js";
import { hallName } from "../hall/identity.js";
import { playSound, wireMuteSwitch } from "../hall/sound.js";
import { Controls } from "./controls.js";
import { onKey, onTap } from "./gestures.js";
import { Hud } from "./hud/hud.js";
import { Menu } from "./hud/menu.js";
import { wireOptions } from "./hud/options.js";
import { Link } from "./link.js";
import { World } from "./scene/world.js";
import { Show } from "./show.js";
import { SOUNDS } from "./sounds.js";
import { Session } from "./state/session.js";

/** @import { Wish } from "./link.js" */

const SEAT_KEY = "maze.seat";
const PING_EVERY_MS = 1000;
/** Between frames too, so that a slow screen does not thin out the updates. */
const STEER_EVERY_MS = 25;

const canvas = find("#scene", HTMLCanvasElement);
const isNight = new URLSearchParams(location.search).has("night");
/** Phones share their Wi-Fi, and take half as many updates. */
export const link = new Link(matchMedia("(pointer: coarse)").matches ? 20 : 40);
export const session = new Session(link.socket, pageData("backdrop"));
export const world = await World.create(canvas);
const menu = new Menu(enter);

/** The seat that this tab had last, which a reload takes again. @returns {Wish | null} */
function lastSeat() {
  const seat = JSON.parse(sessionStorage.getItem(SEAT_KEY) ?? "null");
  const isHere = menu.invitation
    ? seat?.code.toUpperCase() === menu.invitation.toUpperCase()
    : seat?.code.startsWith("public-");
  return isHere ? seat : null;
}

/** @param {string} name @param {Wish["type"]} type */
function enter(name, type) {
  const seat = lastSeat();
  const chosen = type === "spectator" && menu.chosenRoom;
  const code = chosen || seat?.code || menu.invitation || menu.likelyRoom(type);
  menu.say([session.role === "dead" && type === "player" ? "Back in a moment…" : "Joining…"]);
  link.join({ name, type, code, isBound: Boolean(menu.invitation), secret: seat?.secret });
}

/** @param {string[]} reason */
function leave(...reason) {
  link.leave();
  sessionStorage.removeItem(SEAT_KEY);
  find("#reconnecting").hidden = true;
  menu.show(reason, true);
}

/** @param {Controls} controls */
function wireLink(controls) {
  const { socket } = link;
  link.onRefused = leave;
  link.onWaiting = () => {
    find("#reconnecting").hidden = false;
  };
  socket.on("serverAssignsRoom", () => sessionStorage.setItem(SEAT_KEY, JSON.stringify(link.wish)));
  for (const acceptance of ["serverAcceptsPlayer", "serverAcceptsSpectator"]) {
    socket.on(acceptance, () => {
      find("#reconnecting").hidden = true;
      menu.hide();
      if (navigator.userActivation?.isActive) controls.takePointer();
    });
  }
  socket.on("youAreDead", ({ killer }) => {
    // On a game night every second counts, so nobody has to press Play again.
    if (isNight && link.wish) link.join(link.wish);
    menu.show(
      [make("bdi", {}, killer), isNight ? " zapped you. Back in a moment…" : " zapped you."],
      true,
    );
  });
  setInterval(() => link.ping((ms) => session.clock.notePing(ms)), PING_EVERY_MS);
}

/** @param {World} world */
function start(world) {
  const show = new Show(world, session, link.socket);
  const hud = new Hud(session, link.socket);
  const controls = new Controls(canvas, session, () => {
    if (!session.fire()) return;
    show.blaster.kick();
    playSound(SOUNDS.shot);
  });
  const followNext = () => session.role === "spectator" && show.followNext();
  onTap(canvas, followNext);
  onKey(["Space", "Enter"], followNext);
  world.panByKeysOn(canvas);
  wireLink(controls);
  wireMuteSwitch(find("#mute"));
  const sliders = {
    sensitivity: (/** @type {number} */ sensitivity) => Object.assign(controls, { sensitivity }),
    fov: (/** @type {number} */ fieldOfView) => Object.assign(world, { fieldOfView }),
  };
  wireOptions(sliders, leave);

  setInterval(() => controls.steer(), STEER_EVERY_MS);
  world.renderer.setAnimationLoop(() => {
    const now = performance.now();
    controls.steer();
    show.draw(now);
    hud.draw(now, show.followed, controls.hasPointer);
  });

  menu.show();
  const [navigation] = /** @type {PerformanceNavigationTiming[]} */ (
    performance.getEntriesByType("navigation")
  );
  const seat = lastSeat();
  if (isNight && hallName()) enter(hallName(), "player");
  else if (seat && navigation.type === "reload") enter(seat.name, seat.type);
}

if (world) start(world);
