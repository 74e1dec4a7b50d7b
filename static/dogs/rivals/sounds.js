import { playSound } from "../../hall/sound.js";
import { arpeggio, sounds } from "../sounds.js";

export const rivalsSounds = {
  start: sounds.bark,
  catch() {
    sounds.bark();
    arpeggio([784, 1175], 90, 220);
  },
  caught() {
    playSound([
      { hz: 900, toHz: 1500, ms: 110, wave: "triangle" },
      { hz: 1300, toHz: 220, ms: 480, afterMs: 100, wave: "triangle" },
      { hz: 500, toHz: 120, ms: 160, wave: "noise", volume: 0.3 },
    ]);
  },
  crown: () => arpeggio([784, 784, 1047, 1319], 110, 320),
  win: sounds.finish,
  lose: () => arpeggio([392, 330, 262], 190, 480),
};
