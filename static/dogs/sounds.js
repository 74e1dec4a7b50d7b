import { playSound } from "../hall/sound.js";

const COUNT_DOWN_S = 5;

/** @param {number[]} pitches @param {number} stepMs @param {number} ms */
export function arpeggio(pitches, stepMs, ms) {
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

/** Ticks once for each of the last seconds. */
export class LastSeconds {
  #counted = 0;

  /** @param {number} leftMs */
  count(leftMs) {
    const second = Math.ceil(leftMs / 1000);
    if (second > 0 && second <= COUNT_DOWN_S && second !== this.#counted) sounds.countDown();
    this.#counted = second;
  }
}
