// Keeps a tap from doing what it was not meant for: a double tap acts once, and a control that has
// just appeared or moved ignores the taps that were aimed at what was there before.
import { showMessage } from "./messages.js";
import { Refusal } from "./orders.js";

/** The longest gap in a double tap, and about the time that it takes to notice a change. */
const SETTLE_MS = 500;
/** Someone who is still tapping after this long means the new control. */
const LONGEST_GUARD_MS = 2000;
const GUARDED = "data-settling";
const SCREENS = "dialog[open], :is(.overlay, [data-guard-taps]):not([hidden])";
const LAST_TAP_KEY = "hall.lastTap";

/** @type {Map<Element, { since: number, timer: number }>} */
const guards = new Map();

/**
 * Makes the controls in `element` ignore taps until the tapping has paused. Call it when they have
 * appeared or moved. Dialogs, `.overlay`s and `[data-guard-taps]` get it whenever they are shown,
 * and the whole page when a dialog closes.
 * @param {Element} element
 * @param {number} [forMs]
 */
export function guardTaps(element, forMs = SETTLE_MS) {
  element.toggleAttribute(GUARDED, true);
  liftAfter(element, forMs, performance.now());
}

/**
 * Runs `action` on a click, but not while it is still running nor on the second tap of a double
 * one. A `Refusal` that it throws is shown as a message.
 * @param {HTMLElement} control
 * @param {() => unknown} action
 */
export function onPress(control, action) {
  control.addEventListener("click", async () => {
    if (control.ariaBusy) return;
    guardTaps(control);
    control.ariaBusy = "true";
    try {
      await action();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      showMessage(error.message);
    } finally {
      control.ariaBusy = null;
    }
  });
}

/** Called once, by page.js. */
export function installTapGuard() {
  new MutationObserver((changes) => {
    for (const { target, oldValue, attributeName } of changes) {
      const wasShown = (attributeName === "open") === (oldValue !== null);
      if (!wasShown && target instanceof Element && target.matches(SCREENS)) guardTaps(target);
      if (wasShown && target instanceof HTMLDialogElement && !target.open) guardTaps(document.body);
    }
  }).observe(document, {
    subtree: true,
    attributeFilter: ["open", "hidden"],
    attributeOldValue: true,
  });

  for (const type of ["pointerdown", "pointerup"]) addEventListener(type, prolongGuards, true);
  addEventListener("click", (event) => event.detail > 0 && dropIfGuarded(event), true);
  addEventListener("keydown", (event) => event.repeat && dropIfGuarded(event), true);

  // A new page is a new screen too.
  let tappedAt = 0;
  addEventListener("pointerup", () => (tappedAt = Date.now()), true);
  addEventListener("pagehide", () => sessionStorage.setItem(LAST_TAP_KEY, String(tappedAt)));
  const leftMs = Number(sessionStorage.getItem(LAST_TAP_KEY)) + SETTLE_MS - Date.now();
  if (leftMs > 0) guardTaps(document.body, Math.min(leftMs, SETTLE_MS));
}

function prolongGuards() {
  for (const [element, { since }] of guards) {
    const leftMs = since + LONGEST_GUARD_MS - performance.now();
    liftAfter(element, Math.min(leftMs, SETTLE_MS), since);
  }
}

/** @param {Element} element @param {number} ms @param {number} since */
function liftAfter(element, ms, since) {
  clearTimeout(guards.get(element)?.timer);
  const lift = () => {
    guards.delete(element);
    element.removeAttribute(GUARDED);
  };
  guards.set(element, { since, timer: setTimeout(lift, ms) });
}

/** Styles keep taps off a guarded control. This is for a dialog's backdrop, and for held keys. */
function dropIfGuarded(/** @type {Event} */ event) {
  if (!(event.target instanceof Element && event.target.closest(`[${GUARDED}]`))) return;
  event.preventDefault();
  event.stopImmediatePropagation();
}
