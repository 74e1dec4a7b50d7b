// Shows a trial in its game's scene, under the controls of workshop/stage.html.
import { find, make, setText } from "../hall/dom.js";
import { gettext, pgettext } from "../hall/i18n.js";

/** @import { Moment } from "./data.js" */
/** @import { Scene } from "./game.js" */

const LONGEST_FRAME_MS = 500;
/** A paused scene comes to rest after this long, which leaves a small computer to Python. */
const SETTLE_MS = 1500;

/** Undoes what `Recorder` in trials/match_replays.py does. @param {object[]} changes */
function wholeFrames(changes) {
  let frame = {};
  return changes.map((change) => {
    frame = { ...frame, ...change };
    return frame;
  });
}

export class Playback {
  /** @type {Moment[]} */
  moments = [];
  isPlaying = false;
  /** Called when another turn is shown. @type {(index: number) => void} */
  onTurn = () => {};
  /** Called when a whole trial has played to its end. */
  onEnd = () => {};
  /** Called when the scene cannot draw a frame. Nothing is drawn until the next seek. @type {(error: unknown) => void} */
  onError = reportError.bind(globalThis);
  #scene;
  /** @type {(ownSeat: number) => void} */
  #show = () => {};
  #turnMs;
  /** In turns, with the fraction of the present one. */
  #position = 0;
  #shownIndex = -1;
  #isComplete = false;
  #isHeld = false;
  #restsInMs = SETTLE_MS;
  #scrubber = find("#scrubber", HTMLInputElement);
  #speed = find("#speed", HTMLSelectElement);
  #controls = find("#transport", HTMLFieldSetElement);

  /** @param {Scene | null} scene @param {number} turnMs */
  constructor(scene, turnMs) {
    this.#scene = scene;
    this.#turnMs = turnMs;
    this.#wire();
    let drawnAt = performance.now();
    const draw = () => {
      requestAnimationFrame(draw);
      const now = performance.now();
      try {
        this.#draw(Math.min(now - drawnAt, LONGEST_FRAME_MS));
      } catch (error) {
        [this.isPlaying, this.#restsInMs] = [false, 0];
        this.#showPlaying();
        this.onError(error);
      }
      drawnAt = now;
    };
    requestAnimationFrame(draw);
  }

  /**
   * Shows the start of a trial, paused.
   * @param {unknown} setup @param {Moment} first @param {string[]} names by seat
   */
  begin(setup, first, names, ownSeat = 0) {
    this.#show = (seat) => this.#scene?.show(setup, first.frame, names, seat);
    this.#show(ownSeat);
    this.moments = [first];
    this.#isComplete = false;
    this.#controls.disabled = true;
    this.seek(0);
    this.#draw(0);
  }

  /**
   * Shows the start of a game that has been played to its end, paused.
   * @param {unknown} setup @param {object[]} changes of each frame, the parts that are new
   * @param {string[]} names by seat
   */
  load(setup, changes, names, ownSeat = 0) {
    const [first, ...rest] = wholeFrames(changes).map((frame) => ({ frame }));
    this.begin(setup, first, names, ownSeat);
    this.add(rest);
    this.complete();
  }

  /** @param {Moment[]} moments */
  add(moments) {
    this.moments.push(...moments);
    this.#scrubber.max = String(this.#last);
    this.#controls.disabled = false;
    this.#wake();
  }

  /** Marks another seat as the player's own, and shows the present turn anew. @param {number} seat */
  changeSeat(seat) {
    this.#show(seat);
    this.#shownIndex = -1;
    this.#wake();
  }

  /** No more moments will come. */
  complete() {
    this.#isComplete = true;
  }

  /** In a real room there is only the latest turn, to which the scene glides. @param {Moment} moment */
  showLive(moment) {
    this.moments = [/** @type {Moment} */ (this.moments.at(-1)), moment];
    this.#scene?.pass(this.moments[0].frame, moment.frame);
    this.#speed.value = "1";
    this.seek(0);
    this.isPlaying = true;
  }

  /** And pauses. @param {number} index */
  seek(index) {
    this.#position = Math.max(0, Math.min(index, this.#last));
    this.#shownIndex = -1;
    this.isPlaying = false;
    this.#wake();
  }

  #wake() {
    this.#restsInMs = SETTLE_MS;
  }

  get #last() {
    return this.moments.length - 1;
  }

  #wire() {
    const scrubber = this.#scrubber;
    find("#play").addEventListener("click", () => {
      if (!this.isPlaying && this.#position === this.#last) this.seek(0);
      this.isPlaying = !this.isPlaying;
      this.#wake();
    });
    find("#step-back").addEventListener("click", () => this.seek(Math.floor(this.#position) - 1));
    find("#step").addEventListener("click", () => this.seek(Math.floor(this.#position) + 1));
    scrubber.addEventListener("input", () => this.seek(scrubber.valueAsNumber));
    scrubber.addEventListener("pointerdown", () => {
      this.#isHeld = true;
    });
    for (const release of ["pointerup", "pointercancel", "blur"]) {
      addEventListener(release, () => {
        this.#isHeld = false;
      });
    }
    const follow = find("#follow", HTMLInputElement);
    follow.addEventListener("change", () => this.#scene?.follow(follow.checked));
    const stage = find("#stage");
    for (const name of ["change", "pointermove", "wheel", "webglcontextrestored"]) {
      stage.addEventListener(name, () => this.#wake(), { capture: true, passive: true });
    }
    new ResizeObserver(() => this.#wake()).observe(stage);
  }

  /** @param {number} elapsedMs */
  #draw(elapsedMs) {
    if (this.isPlaying) this.#wake();
    if (!this.moments.length || this.#restsInMs <= 0) return;
    this.#restsInMs -= elapsedMs;
    if (this.isPlaying && !this.#isHeld) this.#advance(elapsedMs);
    const index = Math.floor(this.#position);
    const [from, to = from] = this.moments.slice(index, index + 2);
    this.#scene?.draw(from.frame, to.frame, this.#position - index, elapsedMs / 1000);
    this.#showPlaying();
    this.#scrubber.max = String(this.#last);
    if (index === this.#shownIndex) return;
    this.#shownIndex = this.#scrubber.valueAsNumber = index;
    this.#scrubber.ariaValueText = gettext("Turn %(number)s", { number: index + 1 });
    this.#showScores(from.frame);
    this.onTurn(index);
  }

  /** @param {number} elapsedMs */
  #advance(elapsedMs) {
    const before = Math.floor(this.#position);
    const turns = (elapsedMs * Number(this.#speed.value)) / this.#turnMs;
    this.#position = Math.min(this.#position + turns, this.#last);
    if (this.#controls.disabled) return;
    for (let index = before + 1; index <= this.#position; index++) {
      this.#scene?.pass(this.moments[index - 1].frame, this.moments[index].frame);
    }
    if (this.#isComplete && this.#position === this.#last) {
      this.isPlaying = false;
      this.onEnd();
    }
  }

  #showPlaying() {
    setText(find("#play"), this.isPlaying ? gettext("Pause") : pgettext("replay", "Play"));
  }

  /** @param {unknown} frame */
  #showScores(frame) {
    const rows = (this.#scene?.scores(frame) ?? []).map(({ name, score, isOwn }) =>
      make("li", { className: isOwn ? "own" : "" }, make("bdi", {}, name), make("b", {}, score)),
    );
    find("#scores").replaceChildren(...rows);
  }
}
