// Drawing that keeps the focus and does not move what has not changed, and buttons that POST.
import { confirmAction } from "../confirm.js";
import { make } from "../dom.js";
import { sendOrder } from "../orders.js";
import { guardTaps, onPress } from "../taps.js";
import { setup } from "./state.js";

/** @typedef {Record<string, string | number | boolean>} Action its name, and what it is meant for */

/** Pairing a large tournament can take a minute. */
const TIMEOUT_MS = 75_000;
const CONTROLS = "button, a, input";

/**
 * Replaces only those children that differ. A kept control keeps its old listener, so all that
 * the listener depends on must show in the control's markup.
 * @param {Element} parent @param {Element[]} children
 */
export function patch(parent, children) {
  const hadFocus = parent.contains(document.activeElement);
  for (const [index, child] of children.entries()) {
    const old = parent.children[index];
    if (!old) parent.append(child);
    else if (!old.isEqualNode(child)) replace(old, child);
  }
  while (parent.children.length > children.length) parent.lastElementChild?.remove();
  if (hadFocus && !parent.contains(document.activeElement)) focusControl(parent, 0);
}

/** @param {Element} old @param {Element} child */
function replace(old, child) {
  const controls = controlsIn(old);
  const focused = controls.indexOf(/** @type {Element} */ (document.activeElement));
  old.replaceWith(child);
  if (focused >= 0) focusControl(child, focused);
  // A tap that was aimed at the old control must not land on one that does something else.
  if (controls.length && child.textContent !== old.textContent) guardTaps(child);
}

/** With the element itself, if it is one. @param {Element} element */
function controlsIn(element) {
  return [element, ...element.querySelectorAll(CONTROLS)].filter((e) => e.matches(CONTROLS));
}

/** @param {Element} within @param {number} index */
function focusControl(within, index) {
  const controls = controlsIn(within);
  const control = controls[index] ?? controls[0];
  if (control instanceof HTMLElement) control.focus({ preventScroll: true });
}

/** @param {string} name */
export const nameOf = (name) => make("bdi", {}, name);

/** @param {Action} action @param {string} [route] under the event's address */
export function send(action, route = "organise") {
  const fields = Object.entries(action).map(([name, value]) => [name, String(value)]);
  return sendOrder(
    setup.url + route,
    { fields: Object.fromEntries(fields) },
    { timeoutMs: TIMEOUT_MS },
  );
}

/**
 * @param {string} label
 * @param {Action} about tells this button from others with its label
 * @param {() => unknown} onPressed
 * @param {Partial<HTMLButtonElement>} [properties]
 */
export function button(label, about, onPressed, properties = {}) {
  const element = make("button", { type: "button", ...properties }, label);
  element.dataset.about = JSON.stringify(about);
  onPress(element, onPressed);
  return element;
}

/**
 * @param {string} label @param {Action} action
 * @param {Partial<HTMLButtonElement> & Partial<import("../confirm.js").Question> & { route?: string }} [options]
 *   with a `question`, that is asked first
 */
export function actionButton(label, action, { question, detail, signal, route, ...look } = {}) {
  const act = () => askAndSend(label, action, { question, detail, signal, route });
  return button(label, action, act, look);
}

/**
 * Without a `question`, it sends at once.
 * @param {string} label of the button that agrees @param {Action} action
 * @param {Partial<import("../confirm.js").Question> & { route?: string }} options
 */
export async function askAndSend(label, action, { question, detail, signal, route }) {
  if (question && !(await confirmAction({ question, detail, signal, action: label }))) return;
  await send(action, route);
}

/**
 * Shows each element with `data-when` only while all the conditions that it names hold.
 * @param {Record<string, unknown>} conditions
 * @returns {boolean} whether anything was shown or hidden
 */
export function showWhen(conditions) {
  let hasChanged = false;
  for (const element of document.querySelectorAll("[data-when]")) {
    const names = element.getAttribute("data-when")?.split(" ") ?? [];
    const isHidden = !names.every((name) => conditions[name]);
    hasChanged ||= isHidden !== element.hasAttribute("hidden");
    element.toggleAttribute("hidden", isHidden);
  }
  return hasChanged;
}
