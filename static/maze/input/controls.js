// Keyboard, mouse and touch, as what the runner is to do.

import { find } from "../../hall/dom.js";
import { watchKeys } from "../../hall/keys.js";
import { wireStick } from "../../hall/sticks.js";
import { STAND_STILL } from "../state/body.js";
import { onDrag, onKey } from "./gestures.js";

/** @import { Session } from "../state/session.js" */

const KEYS = {
  forward: ["KeyW", "ArrowUp"],
  back: ["KeyS", "ArrowDown"],
  left: ["KeyA"],
  right: ["KeyD"],
  turnLeft: ["KeyQ", "ArrowLeft"],
  turnRight: ["KeyE", "ArrowRight"],
  jump: ["Space"],
};
const MOUSE_RADIANS_PER_PIXEL = 0.0022;
const DRAG_RADIANS_PER_PIXEL = 0.006;
const TURN_RADIANS_PER_S = 2.6;

export class Controls {
  sensitivity = 1;
  /** @type {readonly string[]} */
  #held = [];
  #walk = { x: 0, y: 0 };
  #look = { x: 0, y: 0 };
  /** A tap can be over before the next step. */
  #jumpAsked = false;
  #steeredAt = 0;
  #hadPointer = false;
  #canvas;
  #session;

  /** @param {HTMLCanvasElement} canvas @param {Session} session @param {() => void} fire */
  constructor(canvas, session, fire) {
    this.#canvas = canvas;
    this.#session = session;
    watchKeys(Object.values(KEYS).flat(), (held) => {
      this.#held = held;
      this.#jumpAsked ||= held.includes("Space");
    });
    onKey(["KeyF", "Enter"], fire);

    canvas.addEventListener("pointerdown", (event) => {
      if (event.pointerType !== "mouse" || event.button !== 0) return;
      if (this.hasPointer) fire();
      else this.takePointer();
    });
    canvas.addEventListener("mousemove", ({ movementX, movementY }) => {
      if (this.hasPointer) this.#turn(movementX, movementY, MOUSE_RADIANS_PER_PIXEL);
    });
    onDrag(canvas, (dx, dy) => this.hasPointer || this.#turn(dx, dy, DRAG_RADIANS_PER_PIXEL));

    wireStick(find("#walk"), (x, y) => Object.assign(this.#walk, { x, y }));
    wireStick(find("#look"), (x, y) => Object.assign(this.#look, { x, y }));
    find("#fire").addEventListener("pointerdown", fire);
    find("#jump").addEventListener("pointerdown", () => {
      this.#jumpAsked = true;
    });
  }

  get hasPointer() {
    return document.pointerLockElement === this.#canvas;
  }

  takePointer() {
    const { role, ending } = this.#session;
    if (role !== "player" || ending || matchMedia("(pointer: coarse)").matches) return;
    // The lock may come after the round's end. If it is refused, the HUD asks for a click.
    this.#canvas.requestPointerLock?.()?.then(
      () => this.#session.ending && this.suspendPointer(),
      () => {},
    );
  }

  suspendPointer() {
    this.#hadPointer = this.hasPointer;
    document.exitPointerLock?.();
  }

  resumePointer() {
    if (this.#hadPointer && !document.querySelector("dialog[open]")) this.takePointer();
  }

  /** Turns and moves the runner, up to now. A hidden tab does neither. */
  steer() {
    const now = performance.now();
    const seconds = Math.min(now - this.#steeredAt, 100) / 1000;
    this.#steeredAt = now;
    if (document.hidden) {
      this.#session.run(STAND_STILL);
      return;
    }
    /** @param {keyof typeof KEYS} action */
    const held = (action) => Number(KEYS[action].some((code) => this.#held.includes(code)));
    // Squared, so that a small push aims finely.
    const [x, y] = [this.#look.x, this.#look.y].map((push) => push * Math.abs(push));
    this.#turn(x + held("turnRight") - held("turnLeft"), y / 2, TURN_RADIANS_PER_S * seconds);
    this.#session.run({
      forward: held("forward") - held("back") - this.#walk.y * 1.3,
      right: held("right") - held("left") + this.#walk.x * 1.3,
      jump: this.#jumpAsked || held("jump") > 0,
    });
    this.#jumpAsked = false;
  }

  /** @param {number} right @param {number} down @param {number} radiansEach */
  #turn(right, down, radiansEach) {
    const scale = -radiansEach * this.sensitivity;
    if (this.#session.role === "player") this.#session.body?.turn(right * scale, down * scale);
  }
}
