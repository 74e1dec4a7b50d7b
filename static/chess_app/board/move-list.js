// The list of moves, with the buttons and keys that step through it.
import { make } from "../../hall/dom.js";
import { numberOf } from "../rules/timeline.js";
import { describeFault, describeMove } from "./speech.js";

/** @import { Position } from "../rules/timeline.js" */

export const GLYPHS = { inaccuracy: "?!", mistake: "?", blunder: "??" };
/** @typedef {keyof typeof GLYPHS} Fault */

/** @type {Record<string, number>} */
const KEY_STEPS = { Home: -Infinity, ArrowLeft: -1, ArrowRight: 1, End: Infinity };

export class MoveList {
  #list;
  #steppers;
  #goTo;
  #ply = 0;
  #last = 0;
  #drawn = "";

  /** @param {HTMLElement} element @param {(ply: number) => void} goTo */
  constructor(element, goTo) {
    this.#list = /** @type {HTMLElement} */ (element.querySelector("ol"));
    this.#steppers = [...element.querySelectorAll("button")];
    this.#goTo = goTo;
    for (const button of this.#steppers) {
      button.addEventListener("click", () => this.#step(Number(button.value)));
    }
    this.#list.addEventListener("click", ({ target }) => {
      if (target instanceof HTMLButtonElement) goTo(Number(target.value));
    });
    document.addEventListener("keydown", (event) => {
      const busy = /** @type {Element} */ (event.target).closest("input, dialog");
      if (busy || event.defaultPrevented || event.altKey || !(event.key in KEY_STEPS)) return;
      event.preventDefault();
      this.#step(KEY_STEPS[event.key]);
    });
  }

  /** @param {Position[]} positions @param {number} ply @param {(Fault | null)[]} [faults] By move. */
  show(positions, ply, faults = []) {
    this.#ply = ply;
    this.#last = positions.length - 1;
    const content = JSON.stringify([positions.map(({ move }) => move?.san), faults]);
    if (content !== this.#drawn) this.#draw(positions, faults);
    this.#drawn = content;
    for (const button of this.#steppers) {
      // Not `disabled`, which would take the focus away from whoever steps to the end.
      button.setAttribute("aria-disabled", String(this.#plyAfter(Number(button.value)) === ply));
    }
    for (const button of this.#list.querySelectorAll("button")) {
      const current = Number(button.value) === ply;
      button.setAttribute("aria-current", String(current));
      button.tabIndex = Number(button.value) === Math.max(1, ply) ? 0 : -1;
      if (current) this.#reveal(button);
    }
  }

  /** @param {number} by */
  #plyAfter(by) {
    return Math.max(0, Math.min(this.#last, this.#ply + by));
  }

  /** @param {number} by */
  #step(by) {
    this.#goTo(this.#plyAfter(by));
  }

  /** Scrolls the list alone: `scrollIntoView` would drag a phone's page away from the board. @param {HTMLElement} button */
  #reveal(button) {
    this.#list.scrollTop = button.offsetTop - this.#list.clientHeight / 2;
  }

  /** @param {Position[]} positions @param {(Fault | null)[]} faults */
  #draw(positions, faults) {
    this.#list.replaceChildren();
    for (const [ply, { move }] of positions.entries()) {
      if (!move) continue;
      if (move.color === "w" || ply === 1) {
        const row = this.#list.appendChild(make("li"));
        row.dataset.number = numberOf(move).slice(0, -1);
      }
      const fault = faults[ply - 1];
      const button = make("button", {
        value: String(ply),
        className: `by-${move.color} ${fault ?? ""}`,
        textContent: move.san + (fault ? GLYPHS[fault] : ""),
        title: fault ? `${describeMove(move)} ${describeFault(fault)}` : describeMove(move),
      });
      this.#list.lastElementChild?.append(button);
    }
  }
}
