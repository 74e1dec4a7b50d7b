// Copies the browser libraries that package-lock.json pins into static/vendor/, with their licences.
import { execFileSync } from "node:child_process";
import { cpSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { buildSync } from "esbuild";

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
  "@fontsource-variable/nunito": [
    "LICENSE",
    "files/nunito-cyrillic-wght-normal.woff2",
    "files/nunito-cyrillic-ext-wght-normal.woff2",
  ],
  "@fontsource/gowun-dodum": ["LICENSE", "files/gowun-dodum-korean-400-normal.woff2"],
  "@fontsource-variable/fredoka": [
    "LICENSE",
    "files/fredoka-latin-wght-normal.woff2",
    "files/fredoka-latin-ext-wght-normal.woff2",
  ],
  pyodide: ["README.md", "pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip"],
};

const root = new URL("../", import.meta.url);
const vendor = new URL("static/vendor/", root);

rmSync(vendor, { recursive: true, force: true });
for (const [library, files] of Object.entries(FILES)) copy(library, files);
joinCodeMirror();
fetchWheels();
compress("codemirror/index.js", "pyodide/pyodide.asm.mjs", "pyodide/pyodide.asm.wasm");

function copy(library, files) {
  for (const file of files) {
    const source = new URL(`node_modules/${library}/${file}`, root);
    cpSync(source, new URL(`${library}/${file}`, vendor), { recursive: true });
  }
}

/** Its many packages become one file, so that no page's import map has to name them. */
function joinCodeMirror() {
  const { metafile } = buildSync({
    absWorkingDir: fileURLToPath(root),
    entryPoints: ["tools/codemirror.js"],
    outfile: "static/vendor/codemirror/index.js",
    bundle: true,
    minify: true,
    format: "esm",
    preserveSymlinks: true,
    metafile: true,
  });
  cpSync(new URL("tools/codemirror.js", root), new URL("codemirror/index.d.ts", vendor));
  for (const input of Object.keys(metafile.inputs)) {
    const library = input.match(/^node_modules\/((?:@[^/]+\/)?[^/]+)/)?.[1];
    if (library) copy(library, ["LICENSE"]);
  }
}

/** The Python libraries that the games' rules need in a browser. */
function fetchWheels() {
  const pip = "-m pip download --quiet --disable-pip-version-check --only-binary :all: --no-deps";
  const target = "--python-version 3.14 --platform pyemscripten_2026_0_wasm32";
  const files = "--requirement tools/pyodide-requirements.txt --dest static/vendor/pyodide";
  execFileSync(process.env.PYTHON ?? "python3", `${pip} ${target} ${files}`.split(" "), {
    cwd: root,
    stdio: "inherit",
  });
}

function compress(...paths) {
  for (const path of paths) {
    writeFileSync(new URL(`${path}.gz`, vendor), gzipSync(readFileSync(new URL(path, vendor))));
  }
}
