// Keeps what a pupil sees of their assignments up to date, and tells them of a new comment.
import { gettext } from "../hall/i18n.js";
import { showMessage } from "../hall/messages.js";
import { keepFresh } from "./fresh.js";

/** An id for each comment or mark on the page, which changes with its text. */
function listFeedback() {
  const parts = [...document.querySelectorAll("[data-feedback]")];
  return parts.flatMap((part) => part.getAttribute("data-feedback")?.match(/\S+/g) ?? []);
}

let known = listFeedback();
keepFresh(() => {
  const shown = listFeedback();
  if (shown.some((id) => !known.includes(id))) {
    showMessage(gettext("Your teacher has written something about your work."));
  }
  known = shown;
});
