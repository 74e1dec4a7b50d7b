// The card beside the board.
import { find } from "../../hall/dom.js";
import { gettext } from "../../hall/i18n.js";
import { guardTaps } from "../../hall/taps.js";

/**
 * @param {object} content
 * @param {string} content.title
 * @param {string} [content.detail]
 * @param {"right" | "wrong" | ""} [content.tone]
 * @param {string[]} [content.controls] the ids of those to show
 * @param {{ waiting: number, solved: number } | null} [content.counts]
 */
export function show({ title, detail = "", tone = "", controls = [], counts }) {
  find("#message").className = tone;
  find("#message h2").textContent = title;
  find("#message p").textContent = detail;
  if (counts) showCounts(counts);

  const all = [...document.querySelectorAll("#controls > *, #typing")];
  if (all.every((each) => each.hasAttribute("hidden") !== controls.includes(each.id))) return;
  const hadFocus = all.find((each) => each.contains(document.activeElement));
  for (const each of all) each.toggleAttribute("hidden", !controls.includes(each.id));
  guardTaps(find("#controls"));
  const primary = "#controls > .primary:not([hidden]), #controls > :not([hidden]) > .primary";
  const next = document.querySelector(primary) ?? (hadFocus?.hasAttribute("hidden") && keysPlace());
  if (next instanceof HTMLElement) next.focus({ preventScroll: true });
}

/** @param {{ waiting: number, solved: number }} counts */
export function showCounts(counts) {
  find("#counts").textContent = gettext("Solved: %(solved)s. Waiting: %(waiting)s.", counts);
}

/** Where the last move was made by keys. On the board, the focus would look like a hint to anyone else. */
function keysPlace() {
  return movedIn && document.querySelector(`#${movedIn} :is(input, [tabindex='0'])`);
}

let movedIn = "";
for (const id of ["board", "typing"]) {
  find(`#${id}`).addEventListener("keydown", () => (movedIn = id));
}
find("#board").addEventListener("pointerdown", () => (movedIn = ""));
