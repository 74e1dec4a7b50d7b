// Shows a study's title, its chapters, and whether it is saved.
import { find, make, setText } from "../../hall/dom.js";
import { gettext } from "../../hall/i18n.js";
import { showMessage } from "../../hall/messages.js";

/** @import { Study } from "./study.js" */

let listed = "";

/** @param {Study} study @param {number} currentId @param {(id: number) => void} choose */
export function showPanel(study, currentId, choose) {
  const { title, chapters } = study.outline;
  setText(find("#study-title"), title);
  const rows = JSON.stringify(chapters.map((each) => [each.id, each.title]));
  if (rows !== listed)
    find("#chapters").replaceChildren(...chapters.map((each) => row(each, choose)));
  listed = rows;

  const place = chapters.findIndex((each) => each.id === currentId);
  find("#chapters")
    .querySelectorAll("button")
    .forEach((button, index) => {
      const isNew = index === place && !button.ariaCurrent;
      button.ariaCurrent = index === place ? "true" : null;
      if (isNew) reveal(button);
    });
  find("#chapter-up", HTMLButtonElement).disabled = place <= 0;
  find("#chapter-down", HTMLButtonElement).disabled = place === chapters.length - 1;
  find("#delete-chapter", HTMLButtonElement).disabled = chapters.length === 1;
  showClash(study);
  showSaving(study);
}

/** @param {import("./study.js").Heading} heading @param {(id: number) => void} choose */
function row({ id, title }, choose) {
  return make("li", {}, make("button", { onclick: () => choose(id) }, make("bdi", {}, title)));
}

/** `scrollIntoView` would also take a phone's page away from the board. @param {HTMLElement} button */
function reveal({ offsetTop, offsetHeight }) {
  const list = find("#chapters");
  const least = offsetTop + offsetHeight - list.clientHeight;
  list.scrollTop = Math.min(offsetTop, Math.max(least, list.scrollTop));
}

/** @param {Study} study */
function showClash(study) {
  const title = study.clash && study.heading(study.clash.mine)?.title;
  const words = title
    ? gettext("This chapter was also changed in another tab. Your version is now “%(title)s”.", {
        title,
      })
    : "";
  if (words && find("#clash").hidden) showMessage(words);
  find("#clash").hidden = !words;
  setText(find("#clash p"), words);
}

/** @param {Study} study */
function showSaving({ outbox, isLoggedOut }) {
  const loggedOut = isLoggedOut ? gettext("Saved as a copy. Log in again to go on.") : "";
  const warning = outbox.warning || loggedOut;
  if (outbox.problem && warning !== find("#saved").textContent) showMessage(warning);
  setText(find("#saved"), warning || (outbox.isEmpty ? gettext("Saved") : gettext("Saving…")));
  find("#saved").className = warning ? "errorlist" : "muted";
  find("#discard").hidden = !outbox.problem;
}
