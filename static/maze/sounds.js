/** @import { Note } from "../hall/sound.js" */

/** @param {number[]} pitches @param {number} stepMs @returns {Note[]} */
const tune = (pitches, stepMs) =>
  pitches.map((hz, index) => ({ hz, ms: stepMs * 3, afterMs: index * stepMs, wave: "triangle" }));

/** @satisfies {Record<string, Note[]>} */
export const SOUNDS = {
  shot: [
    { hz: 1500, toHz: 140, ms: 320, wave: "sawtooth", volume: 0.13 },
    { hz: 3000, toHz: 500, ms: 120, wave: "noise", volume: 0.25 },
  ],
  burst: [
    { hz: 1400, toHz: 90, ms: 600, wave: "noise", volume: 0.7 },
    { hz: 180, toHz: 40, ms: 450, volume: 0.4 },
  ],
  step: [{ hz: 260, toHz: 130, ms: 80, wave: "noise", volume: 0.35 }],
  hum: [
    { hz: 523, ms: 900, volume: 0.1 },
    { hz: 784, ms: 900, afterMs: 120, volume: 0.07 },
  ],
  tick: [{ hz: 660, ms: 160, wave: "triangle" }],
  go: [{ hz: 1320, ms: 500, wave: "triangle" }],
  hit: tune([1175, 1568], 60),
  armed: tune([440, 880], 70),
  death: tune([392, 311, 233, 156], 110),
  won: tune([523, 659, 784, 1047, 1319], 110),
  flagGood: tune([659, 880], 90),
  flagBad: tune([494, 370, 494, 370], 110),
  lost: tune([440, 392, 330], 150),
};
