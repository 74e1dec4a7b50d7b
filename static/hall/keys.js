// Which keys are held. Keys go by their place (`KeyW`), so WASD works on every layout.

/**
 * Track some keys, except while a form field or a dialog has the focus. Leaving the window or
 * hiding the tab releases them all.
 * @param {readonly string[]} codes
 * @param {(held: readonly string[]) => void} onChange the latest press comes last
 */
export function watchKeys(codes, onChange) {
  /** @type {string[]} */
  let held = [];
  /** @param {string[]} keys */
  const hold = (keys) => {
    if (keys.length === held.length) return;
    held = keys;
    onChange(held);
  };
  addEventListener("keydown", (event) => {
    if (!codes.includes(event.code) || event.ctrlKey || event.metaKey || event.altKey) return;
    const busy = "input, select, textarea, dialog[open], .overlay:not([hidden])";
    if (event.target instanceof Element && event.target.closest(busy)) return;
    event.preventDefault();
    hold([...new Set([...held, event.code])]);
  });
  addEventListener("keyup", (event) => hold(held.filter((code) => code !== event.code)));
  addEventListener("blur", () => hold([]));
  document.addEventListener("visibilitychange", () => hold([]));
}
