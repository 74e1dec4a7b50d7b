// The list of moves, with the buttons and keys that step through it.
import { make } from "../../hall/dom.js";
import { numberOf } from "../rules/timeline.js";
import { describeMove } from "./speech.js";

/** @import { Move, Position } from "../rules/timeline.js" */
/** @typedef {{ key: string, build: () => HTMLElement }} Row Rows with one key look the same. */

/** @type {Record<string, number>} */
const KEY_STEPS = { Home: -Infinity, ArrowLeft: -1, ArrowRight: 1, End: Infinity };

/** Whether a key is free for the page's own shortcuts. @param {KeyboardEvent} event */
export function isShortcut({ target, defaultPrevented, altKey, key }) {
  if (defaultPrevented || altKey) return false;
  const isEmptyField = target instanceof HTMLElement && target.matches("#typed:placeholder-shown");
  if (isEmptyField && /^(Arrow|Home|End)/.test(key)) return true;
  const fields = "input:not([type=checkbox]), textarea, select, dialog";
  return !(target instanceof Element && target.closest(fields));
}

/** @param {Move} move @param {number} id */
export function moveButton(move, id) {
  const properties = {
    value: String(id),
    className: `by-${move.color}`,
    title: describeMove(move),
  };
  return make("button", { ...properties, tabIndex: -1 }, move.san);
}

/** @param {Move} first @param {HTMLElement[]} buttons */
export function moveRow(first, buttons) {
  const number = numberOf(first).slice(0, -1);
  const row = make("li", { className: Number(number) % 2 ? "" : "shaded" }, ...buttons);
  row.dataset.number = number;
  return row;
}

/** Shows one line of play. The analysis board's list adds comments and variations to it. */
export class MoveList {
  #steppers;
  #ply = 0;
  #last = 0;
  /** @type {Map<string, HTMLElement>} */
  #rows = new Map();

  /** @param {HTMLElement} element @param {(id: number) => void} goTo A move's id is its ply. */
  constructor(element, goTo) {
    this.list = /** @type {HTMLElement} */ (element.querySelector("ol"));
    this.goTo = goTo;
    this.#steppers = [...element.querySelectorAll("button")];
    for (const button of this.#steppers) {
      button.addEventListener("click", () => this.step(Number(button.value)));
    }
    this.list.addEventListener("click", ({ target }) => {
      if (target instanceof HTMLButtonElement) goTo(Number(target.value));
    });
    document.addEventListener("keydown", (event) => {
      if (!isShortcut(event) || !(event.key in KEY_STEPS)) return;
      event.preventDefault();
      this.step(KEY_STEPS[event.key]);
    });
  }

  /** @param {Position[]} positions @param {number} ply */
  show(positions, ply) {
    this.#ply = ply;
    this.#last = positions.length - 1;
    /** @type {{ move: Move, id: number }[][]} */
    const pairs = [];
    for (const [id, { move }] of positions.entries()) {
      if (!move) continue;
      if (move.color === "w" || id === 1) pairs.push([]);
      pairs[pairs.length - 1].push({ move, id });
    }
    this.draw(
      pairs.map((pair) => ({
        key: pair.map(({ move, id }) => id + move.san).join(),
        build: () =>
          moveRow(
            pair[0].move,
            pair.map(({ move, id }) => moveButton(move, id)),
          ),
      })),
    );
    this.mark(ply, { isFirst: ply === 0, isLast: ply === this.#last });
  }

  /** @param {number} by */
  step(by) {
    this.goTo(Math.max(0, Math.min(this.#last, this.#ply + by)));
  }

  /** Leaves the rows alone that are there already, so a long list changes quickly. @param {Row[]} rows */
  draw(rows) {
    const before = this.#rows;
    this.#rows = new Map(rows.map(({ key, build }) => [key, before.get(key) ?? build()]));
    for (const [key, row] of before) if (!this.#rows.has(key)) row.remove();
    let next = this.list.firstElementChild;
    for (const row of this.#rows.values()) {
      if (row === next) next = row.nextElementSibling;
      else this.list.insertBefore(row, next);
    }
  }

  /** @param {number} id @param {{ isFirst: boolean, isLast: boolean }} place */
  mark(id, { isFirst, isLast }) {
    const { list } = this;
    for (const button of this.#steppers) {
      // Not `disabled`, which would take the focus away from whoever steps to the end.
      button.ariaDisabled = String(Number(button.value) < 0 ? isFirst : isLast);
    }
    for (const button of list.querySelectorAll("[tabindex='0']")) {
      button.removeAttribute("aria-current");
      button.setAttribute("tabindex", "-1");
    }
    const current = list.querySelector(`[value="${id}"]`);
    current?.setAttribute("aria-current", "true");
    (current ?? list.querySelector("button"))?.setAttribute("tabindex", "0");
    // `scrollIntoView` would drag a phone's page away from the board.
    list.scrollTop = current instanceof HTMLElement ? current.offsetTop - list.clientHeight / 2 : 0;
  }
}
