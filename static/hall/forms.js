// What holds for every form: it is sent once, it can ask first, and it shows what is wrong with it.
import { confirmAction } from "./confirm.js";
import { make } from "./dom.js";
import { watchNetwork } from "./network.js";

/** A page that is still here after this long was stopped or got a download, and may send again. */
const SENDING_MS = 20_000;

/** How to free each form that is on its way. @type {Map<HTMLFormElement, () => void>} */
const sending = new Map();
/** The button whose question has just been answered yes. @type {HTMLElement | null} */
let confirmed = null;

/** Called once, by page.js. */
export function installFormGuards() {
  // The first runs ahead of a page's own listeners, and the second after them.
  addEventListener("submit", holdBack, true);
  addEventListener("submit", noteSending);
  addEventListener("pagehide", () => {
    for (const free of sending.values()) free();
  });
  addEventListener("invalid", ({ target }) => target instanceof Element && unfold(target), true);
  for (const field of document.querySelectorAll("[aria-invalid=true], .errorlist")) unfold(field);
}

/** @param {SubmitEvent} event */
async function holdBack(event) {
  const form = /** @type {HTMLFormElement} */ (event.target);
  const button = event.submitter;
  const question = button === confirmed ? undefined : button?.dataset.confirm;
  if (!sending.has(form) && !question) return;
  event.preventDefault();
  event.stopImmediatePropagation();
  if (sending.has(form) || !question || !button) return;
  const detail = button.dataset.confirmDetail;
  if (!(await confirmAction({ question, detail, action: button.textContent ?? "" }))) return;
  confirmed = button;
  form.requestSubmit(button);
  confirmed = null;
}

/** @param {SubmitEvent} event */
function noteSending(event) {
  const form = /** @type {HTMLFormElement} */ (event.target);
  // Read as an attribute, because a field named "method" would hide the property.
  if (event.defaultPrevented || form.getAttribute("method")?.toLowerCase() !== "post") return;
  const stopWatching = watchNetwork();
  const free = () => {
    clearTimeout(timer);
    stopWatching();
    sending.delete(form);
    form.ariaBusy = null;
  };
  const timer = setTimeout(free, SENDING_MS);
  sending.set(form, free);
  form.ariaBusy = "true";
}

/** A browser cannot point at a field that is folded away, and then says nothing. */
function unfold(/** @type {Element} */ field) {
  for (
    let fold = field.closest("details");
    fold;
    fold = fold.parentElement?.closest("details") ?? null
  ) {
    fold.open = true;
  }
}

/**
 * Says beside a field what is wrong with it, until it is edited.
 * @param {HTMLInputElement} field
 * @param {string} message
 */
export function reportField(field, message) {
  const id = `${field.id || field.name}_error`;
  const clear = () => {
    document.getElementById(id)?.remove();
    field.ariaInvalid = null;
  };
  clear();
  const error = make("p", { id, className: "errorlist", role: "alert" }, message);
  (field.closest(".inline-form") ?? field).after(error);
  field.ariaInvalid = "true";
  field.setAttribute("aria-describedby", id);
  field.addEventListener("input", clear, { once: true });
  unfold(field);
  field.focus();
}
