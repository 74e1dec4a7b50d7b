import * as THREE from "three";
import { disposeTree } from "../../hall/renderer.js";
import { modelOf } from "./loot.js";

const PIXELS = 96;

/**
 * A picture of a thing's own model, for the HUD.
 * @param {THREE.WebGLRenderer} renderer @param {string} lootName
 * @returns {string} a data URL
 */
export function portraitOf(renderer, lootName) {
  const thing = modelOf(lootName).mesh();
  thing.rotation.set(0.35, -0.4, 0.45);
  const lamp = new THREE.DirectionalLight("#ffffff", 2);
  lamp.position.set(-1, 2, 3);
  const scene = new THREE.Scene().add(thing, lamp, new THREE.AmbientLight("#ffffff", 1.5));
  const camera = new THREE.OrthographicCamera(-0.62, 0.62, 0.62, -0.62, -2, 2);
  const target = new THREE.WebGLRenderTarget(PIXELS, PIXELS, { colorSpace: THREE.SRGBColorSpace });
  const picture = new ImageData(PIXELS, PIXELS);

  renderer.setRenderTarget(target);
  renderer.setClearColor(0, 0);
  renderer.render(scene, camera);
  renderer.readRenderTargetPixels(
    target,
    0,
    0,
    PIXELS,
    PIXELS,
    new Uint8Array(picture.data.buffer),
  );
  renderer.setRenderTarget(null);
  target.dispose();
  disposeTree(scene);

  const canvas = Object.assign(document.createElement("canvas"), { width: PIXELS, height: PIXELS });
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  context.putImageData(picture, 0, 0);
  // WebGL's rows run upwards.
  context.globalCompositeOperation = "copy";
  context.scale(1, -1);
  context.drawImage(canvas, 0, -PIXELS);
  return canvas.toDataURL();
}
