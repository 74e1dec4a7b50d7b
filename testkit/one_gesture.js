// While the cookie `gestureAt` holds a time, no time passes for the guard in hall/taps.js. It is a
// cookie because the gesture may open another page, during which Playwright can run no script.
(() => {
  if (window.knowsGestures) return;
  window.knowsGestures = true;
  const gestureAt = () => Number(/gestureAt=(\d+)/.exec(document.cookie)?.[1] ?? 0);

  const { now } = Date;
  Date.now = () => gestureAt() || now();

  const { removeAttribute } = Element.prototype;
  Element.prototype.removeAttribute = function (name) {
    if (name === "data-settling" && gestureAt()) setTimeout(() => this.removeAttribute(name), 50);
    else removeAttribute.call(this, name);
  };
})();
