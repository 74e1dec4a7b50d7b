// Drawing that keeps the focus and does not move what has not changed, and buttons that give orders.
import { confirmAction } from "../../hall/confirm.js";
import { make } from "../../hall/dom.js";
import { sendOrder } from "../../hall/orders.js";
import { guardTaps, onPress } from "../../hall/taps.js";

/** @typedef {Record<string, string | number | boolean>} Order */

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
  const controls = [old, ...old.querySelectorAll(CONTROLS)].filter((e) => e.matches(CONTROLS));
  const focused = controls.indexOf(/** @type {Element} */ (document.activeElement));
  old.replaceWith(child);
  if (focused >= 0) focusControl(child, focused);
  // A tap that was aimed at the old control must not land on one that does something else.
  if (controls.length && child.textContent !== old.textContent) guardTaps(child);
}

/** @param {Element} within @param {number} index */
function focusControl(within, index) {
  const controls = [within, ...within.querySelectorAll(CONTROLS)].filter((e) =>
    e.matches(CONTROLS),
  );
  const control = controls[index] ?? controls[0];
  if (control instanceof HTMLElement) control.focus({ preventScroll: true });
}

/** @param {string} name */
export const nameOf = (name) => make("bdi", {}, name);

/** @param {string} path @param {Order} order */
export function send(path, order) {
  const fields = Object.entries(order).map(([name, value]) => [name, String(value)]);
  return sendOrder(path, { fields: Object.fromEntries(fields) }, { timeoutMs: 75_000 });
}

/**
 * @param {string} label
 * @param {Order} order tells this button from others with its label
 * @param {() => unknown} action
 * @param {Partial<HTMLButtonElement>} [properties]
 */
export function button(label, order, action, properties = {}) {
  const element = make("button", { type: "button", ...properties }, label);
  element.dataset.order = JSON.stringify(order);
  onPress(element, action);
  return element;
}

/**
 * @param {string} label @param {string} path @param {Order} order
 * @param {Partial<HTMLButtonElement> & { question?: string, detail?: string }} [options]
 */
export function orderButton(label, path, order, { question, detail, ...properties } = {}) {
  const give = async () => {
    if (question && !(await confirmAction({ question, detail, action: label }))) return;
    await send(path, order);
  };
  return button(label, order, give, properties);
}
