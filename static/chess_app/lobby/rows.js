// Lists that change while someone is about to tap on them.
import { make } from "../../hall/dom.js";
import { gettext } from "../../hall/i18n.js";
import { guardTaps, onPress } from "../../hall/taps.js";

/**
 * @typedef {{ id: number, name: string, isBot: boolean, rating: string }} Person
 * @typedef {{ url: string, pairing: string, terms: string }} GameLink
 */

/** What each row was drawn from, as JSON. @type {WeakMap<Element, string>} */
const drawnFrom = new WeakMap();

/**
 * Keeps the rows whose item is the same, and with them the focus.
 * @template Item
 * @param {HTMLElement} list @param {Item[]} items @param {(item: Item) => HTMLElement} draw
 */
export function showRows(list, items, draw) {
  const kept = new Map([...list.children].map((row) => [drawnFrom.get(row), row]));
  const rows = items.map((item) => {
    const row = kept.get(JSON.stringify(item)) ?? draw(item);
    drawnFrom.set(row, JSON.stringify(item));
    return row;
  });
  for (const row of [...list.children]) if (!rows.includes(row)) row.remove();
  for (const [place, row] of rows.entries()) {
    if (list.children[place] !== row) list.insertBefore(row, list.children[place] ?? null);
  }
}

/** Guards the rows that `change` adds or moves, and no others. @param {() => void} change */
export function guardingMovedRows(change) {
  const tops = () =>
    new Map(
      [...document.querySelectorAll(".entry")].map((row) => [row, row.getBoundingClientRect().top]),
    );
  const before = tops();
  change();
  for (const [row, top] of tops()) if (before.get(row) !== top) guardTaps(row);
}

/**
 * @param {"li" | "div"} tag
 * @param {(Node | string)[]} title @param {string} detail @param {HTMLElement[]} controls
 */
export function entry(tag, title, detail, ...controls) {
  const words = make("span", {}, ...title, make("small", { className: "muted" }, detail));
  return make(tag, { className: "entry" }, words, ...controls);
}

/** @param {Person} person */
export function nameOf({ name, isBot, rating }) {
  const marks = [isBot && gettext("Bot"), rating].filter((mark) => !!mark);
  const badges = marks.map((mark) => make("span", { className: "badge" }, String(mark)));
  return [make("bdi", {}, name), ...badges];
}

/** @param {string} label @param {() => unknown} action */
export function button(label, action, className = "small") {
  const control = make("button", { type: "button", className }, label);
  onPress(control, action);
  return control;
}

/** @param {string} label @param {string} href */
export function link(label, href, className = "button small") {
  return make("a", { href, className }, label);
}
