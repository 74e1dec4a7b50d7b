// Copies the browser libraries that package-lock.json pins into static/vendor/, with their licences.
import { cpSync, rmSync } from "node:fs";

const FILES = {
  three: [
    "LICENSE",
    "build/three.core.js",
    "build/three.module.js",
    "examples/jsm/controls/OrbitControls.js",
    "examples/jsm/controls/MapControls.js",
    "examples/jsm/geometries/RoundedBoxGeometry.js",
    "examples/jsm/utils/BufferGeometryUtils.js",
  ],
  // The Staunty pieces stay behind: their licence forbids commercial use.
  "cm-chessboard": [
    "LICENSE",
    "src",
    "assets/chessboard.css",
    "assets/extensions",
    "assets/pieces/standard.svg",
  ],
  "chess.js": ["LICENSE", "dist/esm/chess.js"],
  "socket.io-client": ["LICENSE", "dist/socket.io.esm.min.js"],
  "@fontsource-variable/fredoka": [
    "LICENSE",
    "files/fredoka-latin-wght-normal.woff2",
    "files/fredoka-latin-ext-wght-normal.woff2",
  ],
};

const root = new URL("../", import.meta.url);
const vendor = new URL("static/vendor/", root);

rmSync(vendor, { recursive: true, force: true });
for (const [library, files] of Object.entries(FILES)) {
  for (const file of files) {
    cpSync(
      new URL(`node_modules/${library}/${file}`, root),
      new URL(`${library}/${file}`, vendor),
      {
        recursive: true,
      },
    );
  }
}
