// The three.js set-up that the 3D games share.
import * as THREE from "three";
import { make } from "./dom.js";

/**
 * A renderer that follows the size of its `<canvas class="scene">`. Without WebGL, the page says
 * so and what to do, and this returns null.
 * @param {HTMLCanvasElement} canvas
 * @param {(aspect: number) => void} onResize also called once, soon after the start
 */
export function createRenderer(canvas, onResize) {
  const context = canvas.getContext("webgl2", {
    alpha: false,
    antialias: true,
    powerPreference: "high-performance",
  });
  if (!context) {
    explainMissingWebGL();
    return null;
  }
  const renderer = new THREE.WebGLRenderer({ canvas, context });
  renderer.toneMapping = THREE.NeutralToneMapping;
  renderer.setPixelRatio(Math.min(devicePixelRatio, 2));
  new ResizeObserver(() => {
    const { clientWidth: width, clientHeight: height } = canvas;
    if (renderer.xr.isPresenting || !width || !height) return;
    renderer.setSize(width, height, false);
    onResize(width / height);
  }).observe(canvas);
  return renderer;
}

function explainMissingWebGL() {
  const card = make(
    "section",
    { className: "card stack center", role: "alert" },
    make("h1", {}, "This game needs 3D graphics"),
    make(
      "p",
      {},
      "Your browser offers no WebGL 2. Switch on hardware acceleration in its settings, " +
        "or try a current Chrome, Firefox or Safari.",
    ),
    make("a", { className: "button primary", href: "/" }, "Back to the lobby"),
  );
  document.body.append(make("div", { className: "overlay" }, card));
}

/**
 * Take an object out of its scene, and free the GPU memory of all that hangs from it.
 * @param {THREE.Object3D} root
 */
export function disposeTree(root) {
  root.removeFromParent();
  root.traverse((object) => {
    const { geometry, material } = /** @type {Partial<THREE.Mesh>} */ (object);
    if (!(object instanceof THREE.Sprite)) geometry?.dispose();
    if (object instanceof THREE.InstancedMesh || object instanceof THREE.Light) object.dispose();
    for (const each of [material ?? []].flat()) {
      for (const value of Object.values(each)) if (value instanceof THREE.Texture) value.dispose();
      each.dispose();
    }
  });
}
