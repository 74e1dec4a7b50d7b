// The rows of the playlist that is being planned. gamehall/night/planning/forms.py says how a row
// and its fields are named.
import { find } from "../dom.js";
import { gettext } from "../i18n.js";

/** Those that hold a row's name. */
const NAMING = ["name", "id", "for", "aria-describedby", "aria-labelledby"];

export class Playlist {
  element = find("#playlist");
  #lastNumber = Math.max(0, ...this.rows.map((row) => Number(nameOf(row).split(":")[1] ?? 0)));

  get rows() {
    return /** @type {HTMLElement[]} */ ([...this.element.children]);
  }

  get isFull() {
    return this.rows.length >= Number(this.element.dataset.most);
  }

  /** @param {string} offer @param {Record<string, unknown>} [settings] */
  add(offer, settings = {}) {
    const { content } = find(`template[data-offer="${offer}"]`, HTMLTemplateElement);
    const row = /** @type {HTMLElement} */ (document.importNode(content, true).firstElementChild);
    const name = `${offer}:${++this.#lastNumber}`;
    for (const element of row.querySelectorAll("*")) {
      for (const { name: attribute, value } of element.attributes) {
        if (!NAMING.includes(attribute)) continue;
        element.setAttribute(attribute, value.replaceAll(`${offer}-`, `${name}-`));
      }
    }
    nameField(row).value = name;
    for (const [field, value] of Object.entries(settings)) {
      // A box or a radio button has its initial state already, and its value is its meaning.
      const control = row.querySelector(`[name="${name}-${field}"]`);
      if (control?.matches("select, [type=number]")) Object.assign(control, { value });
    }
    this.element.append(row);
    return row;
  }

  /** Moves the neighbour instead, so that the row keeps the focus. @param {HTMLElement} row @param {"up" | "down"} way */
  move(row, way) {
    if (way === "up" && row.previousElementSibling) row.after(row.previousElementSibling);
    if (way === "down" && row.nextElementSibling) row.before(row.nextElementSibling);
  }

  /** @param {Record<string, { title: string, about: string }>} headings by row name */
  describe(headings) {
    for (const row of this.rows) {
      const heading = headings[nameOf(row)];
      if (!heading) continue;
      part(row, "summary b").textContent = heading.title;
      part(row, "summary small").textContent = heading.about;
    }
    this.labelButtons();
  }

  labelButtons() {
    for (const [index, row] of this.rows.entries()) {
      const stage = `${index + 1}. ${titleOf(row)}`;
      const button = (/** @type {string} */ does) => part(row, `[data-does=${does}]`);
      button("up").ariaLabel = gettext("Move up: %(stage)s", { stage });
      button("up").ariaDisabled = String(!row.previousElementSibling);
      button("down").ariaLabel = gettext("Move down: %(stage)s", { stage });
      button("down").ariaDisabled = String(!row.nextElementSibling);
      button("remove").ariaLabel = gettext("Remove: %(stage)s", { stage });
    }
  }
}

/** @param {HTMLElement} row */
export const titleOf = (row) => part(row, "summary b").textContent ?? "";

/** @param {HTMLElement} row @param {string} selector */
export function part(row, selector) {
  return /** @type {HTMLElement} */ (row.querySelector(selector));
}

/** @param {HTMLElement} row */
function nameField(row) {
  return /** @type {HTMLInputElement} */ (part(row, "[name=stages]"));
}

/** @param {HTMLElement} row */
function nameOf(row) {
  return nameField(row).value;
}
