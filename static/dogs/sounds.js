import { playSound } from "../hall/sound.js";

/** @param {number[]} pitches @param {number} stepMs @param {number} ms */
function arpeggio(pitches, stepMs, ms) {
  playSound(pitches.map((hz, step) => ({ hz, ms, afterMs: step * stepMs, wave: "triangle" })));
}

export const sounds = {
  bark() {
    playSound(
      [0, 150].flatMap((afterMs) => [
        { hz: 560, toHz: 250, ms: 130, afterMs, wave: "sawtooth", volume: 0.13 },
        { hz: 1100, toHz: 600, ms: 90, afterMs, wave: "noise", volume: 0.2 },
      ]),
    );
  },
  /** It rises as the bag fills. @param {number} carried */
  pickUp(carried) {
    const hz = 587 * 2 ** (Math.min(carried, 6) / 6);
    arpeggio([hz, hz * 1.5], 60, 180);
  },
  deliver: () => arpeggio([523, 659, 784, 1047, 1319], 65, 380),
  countDown: () => arpeggio([440], 0, 110),
  finish: () => arpeggio([392, 523, 659, 523, 784], 130, 500),
};
