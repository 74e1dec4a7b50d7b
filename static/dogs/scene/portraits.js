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
  const studio = new THREE.Scene().add(thing, lamp, new THREE.AmbientLight("#ffffff", 1.5));
  // WebGL's rows run upwards, so the camera hangs upside down and the picture comes out upright.
  const camera = new THREE.OrthographicCamera(-0.62, 0.62, -0.62, 0.62, -2, 2);
  thing.material.side = THREE.DoubleSide;
  const film = new THREE.WebGLRenderTarget(PIXELS, PIXELS, { colorSpace: THREE.SRGBColorSpace });
  const picture = new ImageData(PIXELS, PIXELS);

  renderer.setRenderTarget(film);
  renderer.setClearColor(0, 0);
  renderer.render(studio, camera);
  renderer.readRenderTargetPixels(film, 0, 0, PIXELS, PIXELS, new Uint8Array(picture.data.buffer));
  renderer.setRenderTarget(null);
  film.dispose();
  disposeTree(studio);

  const canvas = Object.assign(document.createElement("canvas"), { width: PIXELS, height: PIXELS });
  canvas.getContext("2d")?.putImageData(picture, 0, 0);
  return canvas.toDataURL();
}
