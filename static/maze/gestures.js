// Taps and drags on the scene, by mouse or by finger.

const TAP_PIXELS = 6;

/** @param {HTMLElement} element @param {(dx: number, dy: number, event: PointerEvent) => void} onMove */
export function onDrag(element, onMove) {
  /** @type {PointerEvent | undefined} */
  let last;
  element.addEventListener("pointerdown", (event) => {
    last = event;
  });
  element.addEventListener("pointermove", (event) => {
    if (event.pointerId !== last?.pointerId || !event.buttons) return;
    onMove(event.clientX - last.clientX, event.clientY - last.clientY, event);
    last = event;
  });
}

/** A click that was no drag. @param {HTMLElement} element @param {() => void} action */
export function onTap(element, action) {
  let dragged = 0;
  element.addEventListener("pointerdown", () => {
    dragged = 0;
  });
  onDrag(element, (dx, dy) => {
    dragged += Math.hypot(dx, dy);
  });
  element.addEventListener("click", () => dragged < TAP_PIXELS && action());
}

/** Keys that are pressed for the game, and not in a form, a dialog or on a control.
 * @param {string[]} codes @param {(event: KeyboardEvent) => void} action */
export function onKey(codes, action) {
  addEventListener("keydown", (event) => {
    if (!codes.includes(event.code) || event.ctrlKey || event.metaKey || event.altKey) return;
    const busy = "input, select, button, a, dialog, .overlay:not([hidden])";
    if (!(event.target instanceof Element && event.target.closest(busy))) action(event);
  });
}
