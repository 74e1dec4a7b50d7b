// The options dialog, whose sliders are remembered.

import { find } from "../../hall/dom.js";
import { onKey } from "../input/gestures.js";

/** @param {Record<string, (value: number) => void>} sliders what to do with each, by its id
 * @param {() => void} leave */
export function wireOptions(sliders, leave) {
  const dialog = find("#options", HTMLDialogElement);
  for (const [id, apply] of Object.entries(sliders)) {
    const slider = find(`#${id}`, HTMLInputElement);
    const update = () => {
      find(`output[for=${id}]`).textContent = slider.value;
      localStorage.setItem(`maze.${id}`, slider.value);
      apply(slider.valueAsNumber);
    };
    slider.value = localStorage.getItem(`maze.${id}`) ?? slider.value;
    slider.addEventListener("input", update);
    update();
  }
  find("#show-options").addEventListener("click", () => dialog.showModal());
  onKey(["Escape"], (event) => {
    event.preventDefault();
    dialog.showModal();
  });
  dialog.addEventListener("close", () => find("#scene").focus());
  find("#leave").addEventListener("click", () => {
    dialog.close();
    leave();
  });
}
