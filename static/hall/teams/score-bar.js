// Both sides' scores, with the game's clock between them.
import { clockText, make, setText } from "../dom.js";
import { gettext } from "../i18n.js";
import { emblem, SIDES } from "./sides.js";

const LAST_MS = 10_000;

export class ScoreBar {
  #sides = SIDES.map(({ name }, side) => {
    const [score, label, note] = [make("b"), make("span", {}, name), make("small")];
    const box = make("div", {}, emblem(side), label, score, note);
    box.dataset.side = String(side);
    return { box, score, label, note };
  });
  #clock = make("p", { role: "timer", ariaLabel: gettext("Time left") });
  #bar = make(
    "div",
    { className: "score-bar" },
    this.#sides[0].box,
    this.#clock,
    this.#sides[1].box,
  );

  /** @param {Element} parent the bar lies at the top of it, in the middle */
  constructor(parent) {
    this.#bar.hidden = true;
    parent.append(this.#bar);
  }

  /**
   * Cheap enough for every frame.
   * @param {object} game
   * @param {readonly number[]} game.scores
   * @param {number} game.leftMs
   * @param {number | null} [game.ownSide] is marked "You"
   * @param {readonly string[]} [game.notes] two or three words under each side's score
   */
  show({ scores, leftMs, ownSide = null, notes = [] }) {
    this.#bar.hidden &&= false;
    setText(this.#clock, clockText(leftMs));
    this.#clock.classList.toggle("ending", leftMs > 0 && leftMs <= LAST_MS);
    for (const [side, { box, score, label, note }] of this.#sides.entries()) {
      const isOwn = side === ownSide;
      box.classList.toggle("own", isOwn);
      setText(label, isOwn ? gettext("You") : SIDES[side].name);
      setText(score, String(scores[side]));
      setText(note, notes[side] ?? "");
    }
  }

  hide() {
    this.#bar.hidden = true;
  }
}
