// A dialog whose form is sent by a script. It stays open, with what was typed, if the hall refuses.
import { find } from "../../hall/dom.js";
import { Refusal } from "../../hall/orders.js";

/** @typedef {(fields: Record<string, string>) => Promise<unknown>} Send */

/**
 * Gives the function that opens it with some values. Only its `.primary` button submits.
 * @param {string} selector
 * @returns {(values: Record<string, string>, send: Send) => void}
 */
export function formDialog(selector) {
  const dialog = find(selector, HTMLDialogElement);
  const form = find(`${selector} form`, HTMLFormElement);
  const problem = find(`${selector} [role=alert]`);
  find(`${selector} .cancel`).addEventListener("click", () => dialog.close());
  return (values, send) => {
    form.reset();
    problem.hidden = true;
    for (const [name, value] of Object.entries(values)) form[name].value = value;
    form.onsubmit = async (event) => {
      event.preventDefault();
      if (form.ariaBusy) return;
      form.ariaBusy = "true";
      try {
        const texts = [...new FormData(form)].map(([name, value]) => [name, String(value)]);
        await send(Object.fromEntries(texts));
        dialog.close();
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        problem.textContent = error.message;
        problem.hidden = false;
      } finally {
        form.ariaBusy = null;
      }
    };
    dialog.showModal();
  };
}
