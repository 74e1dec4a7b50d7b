// The form for a new tournament. What the organiser has not chosen follows what they have.
import { find } from "../../hall/dom.js";

const form = find(".new-tournament", HTMLFormElement);
/** @param {string} selector */
const input = (selector) => find(`.new-tournament ${selector}`, HTMLInputElement);
/** The names of the fields that the organiser has set. */
const chosen = new Set();

form.addEventListener("click", ({ target }) => {
  if (target instanceof HTMLInputElement) chosen.add(target.name);
});

form.addEventListener("change", ({ target }) => {
  if (!(target instanceof HTMLInputElement && target.type === "radio")) return;
  const isLadder = input("[value=keizer]").checked;
  const { title = "", ladderTitle = "" } = form.dataset;
  const field = input("[name=title]");
  if ([title, ladderTitle].includes(field.value)) field.value = isLadder ? ladderTitle : title;
  if (!chosen.has("venue") && isLadder) input("[value=boards]").checked = true;
  if (!chosen.has("rated") && "forClass" in form.dataset) {
    input("[name=rated]").checked = isLadder || input("[value=boards]").checked;
  }
});
