// Taps, drags and keys that are meant for the scene.

const TAP_PIXELS = 6;
const FORMS = "input:not([type=range]), select, dialog, .overlay:not([hidden])";
/** The only keys that a focused button or link has a use for. */
const CONTROL_KEYS = ["Enter", "Space", "Tab"];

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

/** Keys that are pressed for the game, and not for a form, a dialog or a focused control.
 * @param {string[]} codes @param {(event: KeyboardEvent) => void} action */
export function onKey(codes, action) {
  addEventListener("keydown", (event) => {
    if (!codes.includes(event.code) || event.ctrlKey || event.metaKey || event.altKey) return;
    const takers = CONTROL_KEYS.includes(event.code) ? `${FORMS}, button, a` : FORMS;
    if (!(event.target instanceof Element && event.target.closest(takers))) action(event);
  });
}

/** Gives the focus back to the scene after a pointer has used a button or a list of choices, which
 * would keep Space and Enter. @param {HTMLElement} scene @param {HTMLElement} controls */
export function keepKeysOn(scene, controls) {
  let isPointing = false;
  for (const type of ["pointerdown", "keydown"]) {
    controls.addEventListener(type, () => {
      isPointing = type === "pointerdown";
    });
  }
  for (const [type, control] of Object.entries({ click: "button", change: "select" })) {
    controls.addEventListener(type, ({ target }) => {
      if (isPointing && target instanceof Element && target.closest(control)) scene.focus();
    });
  }
}
