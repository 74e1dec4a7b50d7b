// Stands in for the pointer lock. Under a real one, headless Chromium undoes each move of the mouse
// with another, and makes up so many more that the page slows to a halt.
(() => {
  let holder = null;
  const handTo = async (element) => {
    await Promise.resolve();
    holder = element;
    document.dispatchEvent(new Event("pointerlockchange"));
  };
  Object.defineProperty(document, "pointerLockElement", { get: () => holder });
  document.exitPointerLock = () => void handTo(null);
  Element.prototype.requestPointerLock = function () {
    return handTo(this);
  };
})();
