// The game page's dialogs.
import { confirmAction } from "../../hall/confirm.js";
import { find } from "../../hall/dom.js";
import { gettext } from "../../hall/i18n.js";
import { pieceIcon } from "../board/pieces.js";

export function closeDialogs() {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
}

/**
 * The letter of the chosen piece, which is empty if the player cancels.
 * @param {string} color
 * @returns {Promise<string>}
 */
export function askForPromotion(color) {
  const dialog = find("#promotion", HTMLDialogElement);
  for (const button of find(".promotions").querySelectorAll("button")) {
    button.replaceChildren(pieceIcon(color, button.value), button.textContent ?? "");
  }
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => resolve(dialog.returnValue), { once: true });
  });
}

export function confirmPractice() {
  return confirmAction({
    question: gettext("Make this a practice game?"),
    detail: gettext("A game with a hint or a takeback earns no score."),
    action: gettext("Yes, practise"),
  });
}

/** @param {import("./server.js").GameState} state */
export function confirmResignation({ level, contest }) {
  return confirmAction({
    question: gettext("Resign this game against level %(level)s?", { level }),
    detail: contest ? gettext("It counts as a loss in the game night.") : undefined,
    action: gettext("Yes, resign"),
  });
}

/** @param {boolean} isGone */
export function showGone(isGone) {
  const dialog = find("#gone", HTMLDialogElement);
  if (!isGone) return dialog.close();
  if (dialog.open) return;
  closeDialogs();
  dialog.showModal();
}
