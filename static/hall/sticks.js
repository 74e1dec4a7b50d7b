// A thumb stick for touch screens.

/**
 * Make a `<div class="stick">` follow one finger.
 * @param {HTMLElement} element
 * @param {(x: number, y: number) => void} onMove within the unit circle, y down; 0, 0 on release
 */
export function wireStick(element, onMove) {
  /** @param {number} x @param {number} y */
  const set = (x, y) => {
    element.style.setProperty("--x", String(x));
    element.style.setProperty("--y", String(y));
    onMove(x, y);
  };
  /** @param {PointerEvent} event */
  const follow = (event) => {
    if (!element.hasPointerCapture(event.pointerId)) return;
    const box = element.getBoundingClientRect();
    const x = ((event.clientX - box.left) / box.width) * 2 - 1;
    const y = ((event.clientY - box.top) / box.height) * 2 - 1;
    const overshoot = Math.max(1, Math.hypot(x, y));
    set(x / overshoot, y / overshoot);
  };
  element.addEventListener("pointerdown", (event) => {
    element.setPointerCapture(event.pointerId);
    follow(event);
  });
  element.addEventListener("pointermove", follow);
  for (const end of ["pointerup", "pointercancel"]) element.addEventListener(end, () => set(0, 0));
}
