// The form of an assignment: the ticked tasks become a list, whose order the teacher can change.
import { find, make, pageData } from "../hall/dom.js";
import { gettext } from "../hall/i18n.js";
import { guardTaps } from "../hall/taps.js";

const offers = find("#offers");
const title = find("#id_title", HTMLInputElement);
/** @param {ParentNode} within */
const boxesIn = (within) =>
  [...within.querySelectorAll("input")].filter((box) => box.hasAttribute("value"));
const boxes = boxesIn(offers);
/** @param {Element} box */
const nameOf = (box) => box.parentElement?.textContent?.trim() ?? "";

/** The ticked boxes, in the order of their tasks. @type {HTMLInputElement[]} */
let chosen = pageData("order").flatMap((/** @type {string} */ id) =>
  boxes.filter((box) => box.value === id),
);
let suggestedTitle = "";

function show() {
  chosen = [...new Set([...chosen, ...boxes])].filter((box) => box.checked);
  find("#chosen").replaceChildren(...chosen.map(itemFor));
  find("#nothing-chosen").hidden = chosen.length > 0;
  find("#to-form").hidden = chosen.length === 0;
  find("#to-form").textContent = gettext("Go on (%(count)s chosen)", { count: chosen.length });
  for (const group of offers.querySelectorAll("fieldset")) {
    const whole = group.querySelector("[data-whole-group]");
    const ticks = boxesIn(group).map((box) => box.checked);
    const checked = ticks.every(Boolean);
    if (whole) Object.assign(whole, { checked, indeterminate: !checked && ticks.some(Boolean) });
  }
  suggestTitle();
}

/** The first and the last whole group's titles, or else the first task's, until the teacher types one. */
function suggestTitle() {
  if (title.value && title.value !== suggestedTitle) return;
  const groups = [...offers.querySelectorAll("[data-whole-group]:checked")];
  const ends = groups.filter((_, at) => at === 0 || at === groups.length - 1);
  const named = ends.length ? ends : chosen.slice(0, 1);
  suggestedTitle = named.map(nameOf).join(" – ").slice(0, title.maxLength);
  title.value = suggestedTitle;
}

/** @param {HTMLInputElement} box @param {number} at */
function itemFor(box, at) {
  const task = nameOf(box);
  /** @param {string} sign @param {string} ariaLabel @param {() => void} onclick */
  const button = (sign, ariaLabel, onclick, disabled = false) =>
    make("button", { type: "button", className: "small", ariaLabel, onclick, disabled }, sign);
  return make(
    "li",
    {},
    make("input", { type: "hidden", name: "tasks", value: box.value }),
    make("bdi", {}, task),
    button("↑", gettext("Move %(task)s up", { task }), () => moveUp(at), at === 0),
    button("×", gettext("Take %(task)s out", { task }), () => takeOut(at)),
  );
}

/** @param {number} at */
function moveUp(at) {
  chosen.splice(at - 1, 0, ...chosen.splice(at, 1));
  show();
  focusOn(at - 1);
}

/** @param {number} at */
function takeOut(at) {
  chosen[at].checked = false;
  show();
  guardTaps(find("#assignment"));
  focusOn(Math.min(at, chosen.length - 1));
}

/** @param {number} at */
function focusOn(at) {
  const buttons = [...(find("#chosen").children[at]?.querySelectorAll("button") ?? [])];
  (buttons.find((button) => !button.disabled) ?? title).focus();
}

offers.addEventListener("change", ({ target }) => {
  if (target instanceof HTMLInputElement && "wholeGroup" in target.dataset) {
    for (const box of boxesIn(target.closest("fieldset") ?? target)) box.checked = target.checked;
  }
  show();
});
// A browser that has come back to this page ticks the boxes again only now.
addEventListener("pageshow", show);
show();
