// Reads the event `poses`, which is binary and holds only what changed.

/** @import { Runner } from "./remote-runners.js" */

const HEADER_BYTES = 9;
const RECORD_BYTES = 10;
const FRAME_NUMBERS = 256;

export class LeanFeed {
  /** @type {[id: number, name: string][]} */
  #roster = [];
  /** @type {Runner[]} */
  #runners = [];
  #nextNumber = Number.NaN;

  /**
   * Every runner as of this frame, or nothing if it follows a gap.
   * @param {ArrayBuffer} bytes
   * @param {[id: number, name: string][]} [roster] comes with a full state
   */
  read(bytes, roster) {
    const frame = new DataView(bytes);
    const number = frame.getUint8(8);
    if (roster) [this.#roster, this.#runners] = [roster, []];
    else if (number !== this.#nextNumber) return undefined;
    this.#nextNumber = (number + 1) % FRAME_NUMBERS;
    for (let at = HEADER_BYTES; at < frame.byteLength; at += RECORD_BYTES) {
      const place = frame.getUint8(at);
      const [id, name] = this.#roster[place];
      this.#runners[place] = {
        id,
        name,
        x: frame.getInt16(at + 1, true) / 100,
        y: frame.getUint8(at + 3) / 100,
        z: frame.getInt16(at + 4, true) / 100,
        cx: frame.getInt8(at + 6) / 100,
        cy: frame.getInt8(at + 7) / 100,
        cz: frame.getInt8(at + 8) / 100,
        state: frame.getUint8(at + 9),
      };
    }
    return { runners: this.#runners, serverTime: frame.getFloat64(0, true) };
  }
}
