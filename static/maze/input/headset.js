// A replay in WebXR. The body is carried along with a runner, and only the viewer turns the head.

import { gettext } from "../../hall/i18n.js";
import { createVignette } from "../scene/vignette.js";
import { EYE_HEIGHT } from "../state/grid.js";
import { yawOf } from "../state/poses.js";

/** @import { World } from "../scene/world.js" */
/** @import { Pose } from "../state/poses.js" */

const SNAP_TURN = Math.PI / 4;

/** Why VR cannot be entered here, or "" if it can. */
export async function whyNoHeadset() {
  if (!isSecureContext)
    return gettext("VR is off, because this page is not served over HTTPS. Drag to look around.");
  const isThere = await navigator.xr?.isSessionSupported("immersive-vr").catch(() => false);
  return isThere ? "" : gettext("No headset was found. Drag to look around.");
}

export class Headset {
  #world;
  #vignette = createVignette();
  #isAligned = false;

  /** @param {World} world */
  constructor(world) {
    this.#world = world;
    world.eye.add(this.#vignette.mesh);
    world.renderer.xr.enabled = true;
    world.renderer.xr.setReferenceSpaceType("local");
    world.renderer.xr.addEventListener("sessionend", () => {
      this.#vignette.mesh.visible = false;
      world.rig.position.set(0, 0, 0);
      world.rig.rotation.y = 0;
    });
  }

  get isOn() {
    return this.#world.renderer.xr.isPresenting;
  }

  async putOn() {
    const session = await navigator.xr?.requestSession("immersive-vr");
    if (!session) return;
    // For those who sit: each trigger turns the body its own way, in one step.
    session.addEventListener("select", ({ inputSource }) => {
      this.#world.rig.rotation.y += inputSource.handedness === "left" ? SNAP_TURN : -SNAP_TURN;
    });
    this.#isAligned = false;
    await this.#world.renderer.xr.setSession(session);
    this.#vignette.mesh.visible = true;
  }

  /** Follows the runner's way, but neither its turns nor its jumps.
   * @param {Pose} pose @param {number} seconds since the last frame */
  carry(pose, seconds) {
    const { rig } = this.#world;
    if (!this.#isAligned) rig.rotation.y = yawOf(pose);
    this.#isAligned = true;
    const way = Math.hypot(pose.x - rig.position.x, pose.z - rig.position.z);
    this.#vignette.follow(way / (seconds || 1), seconds);
    rig.position.set(pose.x, EYE_HEIGHT, pose.z);
    this.#world.useEye();
  }
}
