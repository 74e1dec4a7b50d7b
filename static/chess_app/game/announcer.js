// Tells what has just happened in a game: by sound, and in words for a screen reader.
import { find, make } from "../../hall/dom.js";
import { gettext, ngettext } from "../../hall/i18n.js";
import { playSound } from "../../hall/sound.js";
import { describeMove } from "../board/speech.js";
import { SHORT_OF_TIME_MS } from "./seats.js";

/** @import { Note } from "../../hall/sound.js" */
/** @import { Position } from "../rules/timeline.js" */

const KEPT_LINES = 8;

/** @param {number} hz @param {number} [afterMs] @returns {Note[]} */
const knock = (hz, afterMs = 0) => [
  { hz: hz * 6, ms: 45, afterMs, wave: "noise", volume: 0.5 },
  { hz, toHz: hz * 0.6, ms: 90, afterMs, volume: 0.3 },
];
/** @param {number[]} pitches @returns {Note[]} */
const tune = (pitches) =>
  pitches.map((hz, n) => ({ hz, ms: 420, afterMs: 200 + n * 130, wave: "triangle" }));

/** @type {Record<string, Note[]>} */
export const SOUNDS = {
  move: knock(220),
  capture: [...knock(300), ...knock(190, 55)],
  check: [...knock(220), { hz: 880, ms: 220, afterMs: 40, volume: 0.12 }],
  hurry: tune([988, 988]),
  offer: tune([659, 880]),
  win: tune([523, 659, 784, 1047]),
  loss: tune([392, 330, 262]),
  draw: tune([440, 440]),
};

/** @param {string} words @param {string} [sound] */
export function announce(words, sound) {
  const log = find("#announcer");
  log.append(make("p", {}, words));
  if (log.childElementCount > KEPT_LINES) log.firstElementChild?.remove();
  if (sound && sound in SOUNDS) playSound(SOUNDS[sound]);
}

/** @param {Position[]} before @param {Position[]} now */
export function announceMoves(before, now) {
  const kept = before.filter(({ fen }, ply) => fen === now[ply]?.fen).length;
  if (kept < before.length) announce(gettext("Taken back."), "move");
  for (const { move, check } of now.slice(kept)) {
    if (move) announce(describeMove(move), check ? "check" : move.captured ? "capture" : "move");
  }
}

/** Says once in a game that the player's time is running out. */
export class HurryWarning {
  #hasWarned = false;

  /** @param {number | null} leftMs */
  check(leftMs) {
    if (this.#hasWarned || leftMs === null || leftMs >= SHORT_OF_TIME_MS) return;
    this.#hasWarned = true;
    const seconds = Math.ceil(leftMs / 1000);
    announce(ngettext("%(count)s second left.", "%(count)s seconds left.", seconds), "hurry");
  }
}
