// The mouse wheel steps through the moves while it is over the board.

/** A notch of a wheel gives more than this, and a touchpad many small amounts. */
const STEP_PX = 40;

/** @param {HTMLElement} board @param {(by: number) => void} step */
export function stepByWheel(board, step) {
  let turned = 0;
  /** @param {WheelEvent} event */
  const turn = (event) => {
    // With Ctrl the wheel zooms, and a sideways swipe goes back a page.
    if (event.ctrlKey || Math.abs(event.deltaX) > Math.abs(event.deltaY)) return;
    event.preventDefault();
    turned += event.deltaY;
    if (Math.abs(turned) < STEP_PX) return;
    step(Math.sign(turned));
    turned = 0;
  };
  board.addEventListener("wheel", turn, { passive: false });
}
