// The replay page: a stored round with a scrubber, through any runner's eyes, from above or in VR.

import { clockText, find, make, pageData } from "../hall/dom.js";
import { gettext, pgettext } from "../hall/i18n.js";
import { fetchAnswer } from "../hall/orders.js";
import { playSound, wireMuteSwitch } from "../hall/sound.js";
import { outcomeOf } from "./hud/captions.js";
import { FEED_LINES, FEED_MS, killLine } from "./hud/lists.js";
import { keepKeysOn, onDrag, onKey, onTap } from "./input/gestures.js";
import { Headset, whyNoHeadset } from "./input/headset.js";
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
export const world = World.create(canvas);

/** @param {Playback} playback */
function wireControls(playback) {
  const { replay } = playback;
  const winner = replay.winner === null ? undefined : replay.participants.get(replay.winner);
  const outcome = { winner: winner?.name ?? null, durationMs: replay.durationMs };
  find("#title").textContent = outcomeOf(outcome);

  for (const { id, name } of replay.participants.values())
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
  scrubber.addEventListener("pointerdown", () => Object.assign(playback, { isHeld: true }));
  for (const release of ["pointerup", "touchend", "touchcancel", "blur"])
    addEventListener(release, () => Object.assign(playback, { isHeld: false }));
  const speed = find("#speed", HTMLSelectElement);
  speed.addEventListener("change", () => Object.assign(playback, { speed: Number(speed.value) }));
  pause.addEventListener("click", () => playback.toggle());
  onKey(["Space"], () => playback.toggle());
  keepKeysOn(canvas, find(".hud"));
  wireMuteSwitch(find("#mute"));
  find("#transport").hidden = false;
}

/** @param {Headset} headset @param {Playback} playback */
async function offerHeadset(headset, playback) {
  const reason = await whyNoHeadset();
  find("#vr-note").textContent = reason;
  find("#enter-vr").hidden = Boolean(reason);
  find("#enter-vr").addEventListener("click", async () => {
    try {
      await headset.putOn();
      playback.restart();
    } catch (error) {
      const cause = /** @type {Error} */ (error).message;
      find("#vr-note").textContent = gettext("VR did not start: %(cause)s", { cause });
    }
  });
}

/** @param {World} world @param {Shot} shot */
function showShot(world, { start, end, shooter, victim }) {
  world.showShot({ ...start, y: start.y - 0.2 }, end, shooter, victim ?? undefined);
  playSound(SOUNDS.shot, world.offsetOf(start));
  if (victim !== null) playSound(SOUNDS.burst, world.offsetOf(end));
}

/** The feed follows the replay's time, wherever that jumps. @param {Playback} playback */
function showKills({ replay, time }) {
  const feed = find("#feed");
  const kills = replay.killsBetween(time - FEED_MS, time).slice(-FEED_LINES);
  const times = String(kills.map((kill) => kill.time));
  if (feed.dataset.times === times) return;
  feed.dataset.times = times;
  feed.replaceChildren(...kills.map(({ killer, victim }) => killLine(killer, victim)));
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
    for (const shot of playback.advance(elapsedMs)) showShot(world, shot);
    showKills(playback);

    const runners = replay.at(playback.time);
    const eye = playback.eyeAmong(runners);
    if (headset.isOn) headset.carry(eye ?? playback.startingEye, elapsedMs / 1000);
    else if (eye) world.lookFrom(eye);
    else world.lookFromAbove();
    world.render(runners, elapsedMs / 1000);

    scrubber.valueAsNumber = playback.time;
    scrubber.ariaValueText = `${clockText(playback.time)} / ${clockText(replay.durationMs)}`;
    find("#time").textContent = scrubber.ariaValueText;
    const label = playback.isPlaying ? gettext("Pause") : pgettext("replay", "Play");
    if (pause.textContent !== label) pause.textContent = label;
  });
}

if (world) {
  try {
    start(world, new Replay(await fetchAnswer(pageData("source"))));
  } catch (error) {
    find("#title").textContent = gettext("The replay did not load");
    find("#vr-note").textContent = /** @type {Error} */ (error).message;
  }
}
