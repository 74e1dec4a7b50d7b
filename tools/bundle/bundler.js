// Builds files, and keeps the manifest that gamehall/bundles/manifest.py describes.
import { posix } from "node:path";
import { build } from "esbuild";
import { Output } from "./output.js";
import { leaveOut, linkFiles } from "./plugins.js";
import { read, STATIC } from "./sources.js";

/** Newer syntax is lowered, and CSS gets prefixes. static/hall/styles/feedback.css warns older ones. */
const OLDEST_BROWSERS = ["safari16.4", "ios16.4", "chrome111", "edge111", "firefox121"];

export class Bundler {
  manifest = { version: 1, paths: {}, imports: {}, needs: {} };
  #output = new Output();
  /** The name in the import map, by each import that a library answers. */
  #libraries = new Map();

  /** One file that offers all that these modules export. Later bundles import them from there. */
  async addLibrary(name, specifiers) {
    const contents = specifiers.map((specifier) => `export * from "${specifier}";`).join("\n");
    const built = await this.#bundle(`${name}.js`, { stdin: { contents, resolveDir: STATIC } });
    for (const specifier of specifiers) this.#libraries.set(posix.normalize(specifier), name);
    this.manifest.imports[name] = built;
    return built;
  }

  /** Bundles one of our scripts or stylesheets, and copies any other file. Returns the new path. */
  async add(path) {
    const isModule = /^(?!vendor\/).*\.(js|css)$/.test(path);
    this.manifest.paths[path] ??= isModule
      ? await this.#bundle(path, { entryPoints: [`./${path}`] })
      : this.#output.add(path, read(path));
    return this.manifest.paths[path];
  }

  /** `sources` has the hash of each file that the bundles are made from. */
  finish(sources) {
    this.#output.finish({ ...this.manifest, sources });
  }

  async #bundle(path, input) {
    const needs = new Set();
    const link = async (file) => {
      const built = await this.add(file);
      needs.add(built);
      return built;
    };
    // A worker has no import map to find a library by.
    const libraries = path.endsWith("worker.js") ? new Map() : this.#libraries;
    const { outputFiles, metafile } = await build({
      ...input,
      absWorkingDir: STATIC,
      outfile: `built/${path}`,
      bundle: true,
      minify: true,
      format: "esm",
      target: OLDEST_BROWSERS,
      charset: "utf8",
      loader: { ".svg": "dataurl" },
      sourcemap: "external",
      sourcesContent: false,
      preserveSymlinks: true,
      write: false,
      metafile: true,
      plugins: [leaveOut(libraries), linkFiles(link)],
    });
    const [map, code] = outputFiles;
    const mapName = posix.basename(this.#output.add(`${path}.map`, map.contents));
    const built = this.#output.add(path, `${code.text}/*# sourceMappingURL=${mapName} */\n`);
    for (const { path: name } of metafile.outputs[`built/${path}`].imports) {
      if (name in this.manifest.imports) needs.add(this.manifest.imports[name]);
    }
    this.manifest.needs[built] = [...needs].sort();
    return built;
  }
}
