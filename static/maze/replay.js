// The replay page: a stored round with a scrubber, through any runner's eyes, from above or in VR.

import { clockText, find, make, pageData } from "../hall/dom.js";
import { playSound, wireMuteSwitch } from "../hall/sound.js";
import { onDrag, onKey, onTap } from "./gestures.js";
import { Headset, headsetObstacle } from "./headset.js";
import { reportKill } from "./hud/lists.js";
import { World } from "./scene/world.js";
import { SOUNDS } from "./sounds.js";
import { Playback } from "./state/playback.js";
import { Replay } from "./state/replay.js";

/** @import { Shot } from "./state/replay.js" */

const DRAG_RADIANS_PER_PIXEL = 0.005;

const canvas = find("#scene", HTMLCanvasElement);
const scrubber = find("#scrubber", HTMLInputElement);
const viewChoice = find("#view", HTMLSelectElement);
const pause = find("#pause");
export const world = await World.create(canvas);

/** @param {Playback} playback */
function wireControls(playback) {
  const { replay } = playback;
  const winner = replay.winner === null ? undefined : replay.cast.get(replay.winner);
  const time = ` escaped in ${(replay.durationMs / 1000).toFixed(1)} s`;
  find("#title").replaceChildren(
    ...(winner ? [make("bdi", {}, winner.name), time] : ["Nobody got out"]),
  );

  for (const { id, name } of replay.cast.values())
    viewChoice.append(make("option", { value: String(id) }, name));
  const chooseView = () => playback.follow(viewChoice.value ? Number(viewChoice.value) : null);
  const nextView = () => {
    viewChoice.selectedIndex = (viewChoice.selectedIndex + 1) % viewChoice.length;
    chooseView();
  };
  viewChoice.value = String(playback.followed ?? "");
  viewChoice.addEventListener("change", chooseView);
  onTap(canvas, nextView);
  onKey(["Enter"], nextView);
  onDrag(canvas, (dx, dy) =>
    playback.glance(dx * DRAG_RADIANS_PER_PIXEL, dy * DRAG_RADIANS_PER_PIXEL),
  );

  scrubber.max = String(replay.durationMs);
  scrubber.addEventListener("input", () => {
    playback.time = scrubber.valueAsNumber;
    world?.effects.animate(Infinity);
  });
  const speed = find("#speed", HTMLSelectElement);
  speed.addEventListener("change", () => Object.assign(playback, { speed: Number(speed.value) }));
  pause.addEventListener("click", () => playback.toggle());
  onKey(["Space"], () => playback.toggle());
  wireMuteSwitch(find("#mute"));
  find("#transport").hidden = false;
}

/** @param {Headset} headset @param {Playback} playback */
async function offerHeadset(headset, playback) {
  const obstacle = await headsetObstacle();
  find("#vr-note").textContent = obstacle && `${obstacle} Drag to look around.`;
  find("#enter-vr").hidden = Boolean(obstacle);
  find("#enter-vr").addEventListener("click", async () => {
    try {
      await headset.putOn();
      playback.restart();
    } catch (error) {
      find("#vr-note").textContent = `VR did not start. ${/** @type {Error} */ (error).message}`;
    }
  });
}

/** @param {World} world @param {Replay} replay @param {Shot} shot */
function showShot(world, { cast }, { start, end, shooter, victim }) {
  world.showShot({ ...start, y: start.y - 0.2 }, end, shooter, victim ?? undefined);
  playSound(SOUNDS.shot, world.offsetOf(start));
  const [killer, killed] = [cast.get(shooter), cast.get(victim ?? -1)];
  if (killer && killed) {
    playSound(SOUNDS.burst, world.offsetOf(end));
    reportKill(find("#feed"), killer, killed);
  }
}

/** @param {World} world @param {Replay} replay */
function start(world, replay) {
  const playback = new Playback(replay);
  const headset = new Headset(world);
  world.show(replay.grid);
  world.panByKeysOn(canvas);
  wireControls(playback);
  void offerHeadset(headset, playback);

  let drawnAt = performance.now();
  world.renderer.setAnimationLoop(() => {
    const elapsedMs = performance.now() - drawnAt;
    drawnAt += elapsedMs;
    // In a headset there are no controls to reach, so the round plays over again.
    if (headset.isOn && !playback.isPlaying) playback.restart();
    for (const shot of playback.advance(elapsedMs)) showShot(world, replay, shot);

    const runners = replay.at(playback.time);
    const eye = playback.eyeAmong(runners);
    if (headset.isOn) headset.carry(eye ?? playback.startingEye, elapsedMs / 1000);
    else if (eye) world.lookFrom(eye);
    else world.lookFromAbove();
    world.render(runners, elapsedMs / 1000);

    scrubber.valueAsNumber = playback.time;
    scrubber.ariaValueText = `${clockText(playback.time)} / ${clockText(replay.durationMs)}`;
    find("#time").textContent = scrubber.ariaValueText;
    const label = playback.isPlaying ? "Pause" : "Play";
    if (pause.textContent !== label) pause.textContent = label;
  });
}

if (world) {
  try {
    const answer = await fetch(pageData("source"));
    if (!answer.ok) throw new Error("Reload the page to try again.");
    start(world, new Replay(await answer.json()));
  } catch (error) {
    find("#title").textContent = `The replay did not load. ${/** @type {Error} */ (error).message}`;
  }
}
