// The question before something that cannot be undone.
import { make } from "./dom.js";
import { gettext } from "./i18n.js";

/**
 * @typedef {object} Question
 * @property {string | (string | Node)[]} question names the target: "Remove Anna from the night?"
 * @property {string} action the button that does it: "Remove"
 * @property {string} [detail] what follows from it
 * @property {HTMLInputElement} [field] to fill in before agreeing, where nothing is at stake
 * @property {AbortSignal} [signal] withdraws the question, as when its target is gone
 */

/**
 * Resolves to whether the person agreed. While one question is open, any other is answered no.
 * @param {Question} question
 * @returns {Promise<boolean>}
 */
export async function confirmAction({ question, action, detail, field, signal }) {
  if (document.querySelector("#confirmation") || signal?.aborted) return false;
  const buttons = make(
    "form",
    { method: "dialog", className: "row" },
    ...(field ? [field] : []),
    make("button", { className: field ? "primary" : "primary danger", value: "yes" }, action),
    make("button", { autofocus: !field, formNoValidate: true }, gettext("Cancel")),
  );
  const dialog = make(
    "dialog",
    { id: "confirmation", role: "alertdialog" },
    make("h2", { id: "confirmation-question" }, ...[question].flat()),
    make("p", { id: "confirmation-detail", className: "muted", hidden: !detail }, detail ?? ""),
    buttons,
  );
  dialog.setAttribute("aria-labelledby", "confirmation-question");
  dialog.setAttribute("aria-describedby", "confirmation-detail");
  signal?.addEventListener("abort", () => dialog.close());
  document.body.append(dialog);
  dialog.showModal();
  field?.select();
  await new Promise((resolve) => dialog.addEventListener("close", resolve));
  dialog.remove();
  return dialog.returnValue === "yes";
}
