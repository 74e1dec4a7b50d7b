// Bundles static/ into static/built/. docs/assets.md describes the result.
import { posix } from "node:path";
import { build } from "esbuild";
import { Output } from "./output.js";
import { leaveOut, linkFiles } from "./plugins.js";
import {
  findEntries,
  findShared,
  listSources,
  read,
  readModules,
  STATIC,
  sha256,
} from "./sources.js";

// A change to the tools or to a library's version makes the bundles stale too.
const sources = listSources();
const inputs = [...sources, ...listSources("../tools/bundle"), "../package-lock.json"];
const manifest = {
  version: 1,
  paths: {},
  imports: {},
  needs: {},
  sources: Object.fromEntries(inputs.map((path) => [path, sha256(read(path))])),
};
const output = new Output();

/** `input` is esbuild's `entryPoints` or `stdin`. Returns the bundle's path. */
async function bundle(path, input, libraries = new Map()) {
  const needs = new Set();
  const copy = (file) => {
    manifest.paths[file] ??= output.add(file, read(file));
    needs.add(manifest.paths[file]);
    return manifest.paths[file];
  };
  const { outputFiles, metafile } = await build({
    ...input,
    absWorkingDir: STATIC,
    outfile: `built/${path}`,
    bundle: true,
    minify: true,
    format: "esm",
    charset: "utf8",
    loader: { ".svg": "dataurl" },
    sourcemap: "external",
    sourcesContent: false,
    preserveSymlinks: true,
    write: false,
    metafile: true,
    plugins: [leaveOut(libraries), linkFiles(copy)],
  });
  const [map, code] = outputFiles;
  const mapName = posix.basename(output.add(`${path}.map`, map.contents));
  const built = output.add(path, `${code.text}/*# sourceMappingURL=${mapName} */\n`);
  for (const { path: name } of metafile.outputs[`built/${path}`].imports) {
    if (name in manifest.imports) needs.add(manifest.imports[name]);
  }
  manifest.needs[built] = [...needs].sort();
  return built;
}

/** One file for the import map, which offers all that these modules export. */
async function bundleLibrary(name, specifiers) {
  const contents = specifiers.map((specifier) => `export * from "${specifier}";`).join("\n");
  manifest.imports[name] = await bundle(`${name}.js`, { stdin: { contents, resolveDir: STATIC } });
}

async function bundleAll() {
  const modules = await readModules(sources);
  const shared = findShared(modules);
  await bundleLibrary("three", ["three"]);
  await bundleLibrary(
    "hall",
    shared.map((path) => `./${path}`),
  );
  for (const path of shared) manifest.paths[path] = manifest.imports.hall;

  const libraries = new Map([["three", "three"], ...shared.map((path) => [path, "hall"])]);
  for (const path of findEntries(modules, shared)) {
    manifest.paths[path] = await bundle(path, { entryPoints: [`./${path}`] }, libraries);
  }
  for (const path of sources.filter((path) => !modules.has(path) && !path.endsWith(".d.ts"))) {
    manifest.paths[path] = output.add(path, read(path));
  }
  // An unbuilt script that imports one of these by its address gets the instance that the page has.
  manifest.imports["/static/vendor/three/build/three.module.js"] = manifest.imports.three;
  for (const [path, { exports }] of modules) {
    if (path in manifest.paths && (exports.length > 0 || shared.includes(path))) {
      manifest.imports[`/static/${path}`] = manifest.paths[path];
    }
  }
  output.finish(manifest);
}

await bundleAll().catch((error) => {
  // esbuild has printed its own errors.
  if (!error.errors) console.error(error.message);
  process.exitCode = 1;
});
