// Makes a 3D page cheap for software WebGL, which would otherwise take every core. The page builds
// its scene, compiles its shaders and fills its buffers as ever, but it gets few frames and few
// pixels, and its draw calls paint nothing. Other pages are left alone.
(() => {
  const FRAMES_PER_S = 15;
  const PIXEL_RATIO = 0.5;
  const DRAW_CALLS = ["drawArrays", "drawArraysInstanced", "drawElements", "drawElementsInstanced"];

  const { getContext } = HTMLCanvasElement.prototype;
  const nextRealFrame = requestAnimationFrame;
  const cancelRealFrame = cancelAnimationFrame;
  const waiting = new Map();
  let lastId = 2 ** 30;
  let isDue = false;

  function runFrame(time) {
    isDue = false;
    for (const [id, callback] of [...waiting]) {
      if (!waiting.delete(id)) continue;
      try {
        callback(time);
      } catch (error) {
        reportError(error);
      }
    }
  }

  function requestRareFrame(callback) {
    if (!isDue) setTimeout(() => nextRealFrame(runFrame), 1000 / FRAMES_PER_S);
    isDue = true;
    waiting.set(++lastId, callback);
    return lastId;
  }

  HTMLCanvasElement.prototype.getContext = function (kind, options) {
    if (kind !== "webgl2") return getContext.call(this, kind, options);
    for (const name of DRAW_CALLS) WebGL2RenderingContext.prototype[name] = () => {};
    window.devicePixelRatio = PIXEL_RATIO;
    window.requestAnimationFrame = requestRareFrame;
    window.cancelAnimationFrame = (id) => waiting.delete(id) || cancelRealFrame(id);
    return getContext.call(this, kind, { ...options, antialias: false });
  };
})();
