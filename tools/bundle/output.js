// Writes static/built/: files named by their content, each with its compressed forms.
import { existsSync, mkdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { posix } from "node:path";
import { brotliCompressSync, gzipSync } from "node:zlib";
import { listSources, STATIC, sha256 } from "./sources.js";

const MANIFEST = "built/manifest.json";
const COMPRESSIBLE = /\.(js|css|svg|json)$/;
// Browsers ask for Brotli only over HTTPS, so a LAN needs gzip.
const COMPRESSORS = {
  ".gz": (content) => gzipSync(content, { level: 9 }),
  ".br": brotliCompressSync,
};

export class Output {
  #kept = new Set([MANIFEST]);

  /** Returns the new file's path. ServeStatic caches a name with twelve hex digits for good. */
  add(path, content) {
    const { dir, name, ext } = posix.parse(path);
    const built = posix.join("built", dir, `${name}.${sha256(content).slice(0, 12)}${ext}`);
    if (COMPRESSIBLE.test(path)) {
      for (const [suffix, compress] of Object.entries(COMPRESSORS)) {
        this.#keep(built + suffix, () => compress(content));
      }
    }
    this.#keep(built, () => content);
    return built;
  }

  /** Puts the manifest in force, and deletes what earlier builds left. */
  finish(manifest) {
    write(MANIFEST, JSON.stringify(manifest, null, 1));
    for (const path of listSources("built")) {
      if (!this.#kept.has(path)) rmSync(`${STATIC}/${path}`);
    }
  }

  #keep(path, makeContent) {
    this.#kept.add(path);
    if (!existsSync(`${STATIC}/${path}`)) write(path, makeContent());
  }
}

/** By way of a draft, since a server may be reading, and half a file would be cached for good. */
function write(path, content) {
  const file = `${STATIC}/${path}`;
  mkdirSync(posix.dirname(file), { recursive: true });
  writeFileSync(`${file}.draft`, content);
  renameSync(`${file}.draft`, file);
}
