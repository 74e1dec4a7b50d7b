// What the editor's dialogs share.
import { find } from "../../hall/dom.js";

/**
 * Opens a dialog by the button `#open-NAME`. Its `.problem` shows why an action was refused.
 * @param {string} name the dialog's id
 */
export function wireDialog(name) {
  const dialog = find(`#${name}`, HTMLDialogElement);
  const problem = find(`#${name} .problem`);
  find(`#open-${name}`).addEventListener("click", () => {
    problem.textContent = "";
    dialog.showModal();
  });
  find(`#${name} .close`).addEventListener("click", () => dialog.close());

  /** @param {() => Promise<unknown>} action @returns {(event: Event) => Promise<void>} a listener */
  const attempt = (action) => async (event) => {
    event.preventDefault();
    problem.textContent = "";
    try {
      await action();
    } catch (error) {
      problem.textContent = /** @type {Error} */ (error).message;
    }
  };
  return { dialog, attempt };
}
