// The form that plans a night: a ready-made evening, and the playlist that it can be changed in.
import { confirmAction } from "../confirm.js";
import { find, pageData } from "../dom.js";
import { gettext } from "../i18n.js";
import { fetchAnswer, Refusal } from "../orders.js";
import { guardTaps, onPress } from "../taps.js";
import { Playlist, part, titleOf } from "./playlist.js";

/** @type {{ stages: [string, Record<string, unknown>][] }[]} */
const evenings = pageData("evening-stages");
const eveningButtons = [...find("#evenings").querySelectorAll("button")];
const offerButtons = [...find("#offers").querySelectorAll("button")];
const playlist = new Playlist();
let preview = new AbortController();

/** @param {number} index */
async function takeEvening(index) {
  const isOwnWork = eveningButtons.every((button) => button.ariaPressed !== "true");
  const question = {
    question: gettext("Replace your playlist?"),
    detail: gettext("The changes that you have made to it are lost."),
    action: gettext("Replace"),
  };
  if (isOwnWork && playlist.rows.length && !(await confirmAction(question))) return;
  playlist.element.replaceChildren();
  for (const [offer, settings] of evenings[index].stages) playlist.add(offer, settings);
  changed(index);
}

/** @param {HTMLButtonElement} button */
function addStage(button) {
  keepingInPlace(button, () => announcePlace(playlist.add(button.value)));
  changed();
}

/** @param {HTMLElement} row @param {HTMLElement} button */
function editRow(row, button) {
  const { does } = button.dataset;
  if (button.ariaDisabled === "true") return;
  if (does === "up" || does === "down") {
    keepingInPlace(button, () => playlist.move(row, does));
    announcePlace(row);
  } else {
    const neighbour = row.nextElementSibling ?? row.previousElementSibling;
    row.remove();
    // The next row's button has slid under the finger.
    guardTaps(playlist.element);
    const focus = neighbour instanceof HTMLElement ? part(neighbour, "[data-does=remove]") : null;
    (focus ?? playlist.element).focus();
    find("#plan-news").textContent = gettext("Removed: %(stage)s", { stage: titleOf(row) });
  }
  changed();
}

/** Scrolls so that a button stays under the finger, to be pressed again. @param {HTMLElement} button @param {() => void} change */
function keepingInPlace(button, change) {
  const { top } = button.getBoundingClientRect();
  change();
  scrollBy(0, button.getBoundingClientRect().top - top);
}

/** @param {HTMLElement} row */
function announcePlace(row) {
  const values = { stage: titleOf(row), number: playlist.rows.indexOf(row) + 1 };
  find("#plan-news").textContent = gettext("%(stage)s is stage %(number)s.", values);
}

/** @param {number} [evening] the one that the playlist now is, if any */
function changed(evening) {
  for (const [index, button] of eveningButtons.entries()) {
    button.ariaPressed = String(index === evening);
  }
  drawControls();
  void describe();
}

function drawControls() {
  playlist.labelButtons();
  for (const button of offerButtons) button.disabled = playlist.isFull;
}

/** Only the games' own code can put settings into words and minutes. */
async function describe() {
  preview.abort();
  preview = new AbortController();
  const { signal } = preview;
  const query = new URLSearchParams();
  for (const [name, value] of new FormData(find("#plan", HTMLFormElement))) {
    if (name === "stages" || name.includes("-")) query.append(name, String(value));
  }
  try {
    const answer = await fetchAnswer(`${playlist.element.dataset.preview}?${query}`, { signal });
    playlist.describe(answer.rows);
    find("#total").textContent = answer.total;
  } catch (error) {
    if (error instanceof Refusal) find("#total").textContent = "";
    else if (!signal.aborted) throw error;
  }
}

for (const [index, button] of eveningButtons.entries()) onPress(button, () => takeEvening(index));
for (const button of offerButtons) onPress(button, () => addStage(button));
playlist.element.addEventListener("change", () => changed());
playlist.element.addEventListener("click", ({ target }) => {
  const button = target instanceof Element ? target.closest("[data-does]") : null;
  const row = button?.closest("li");
  if (button instanceof HTMLElement && row) editRow(row, button);
});
drawControls();
