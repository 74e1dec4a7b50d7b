// What the bundles are made from, and which script goes into which.
import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

export const STATIC = fileURLToPath(new URL("../../static", import.meta.url));
const GENERATED = ["built", "vendor"];

export const sha256 = (content) => createHash("sha256").update(content).digest("hex");

/** Paths are relative to static/, here and in all that follows. */
export const read = (path) => readFileSync(`${STATIC}/${path}`);

/** The path that a relative import means. */
export const resolve = (importer, specifier) => posix.join(posix.dirname(importer), specifier);

/** gamehall/bundles/checkout.py lists the same files, to tell whether the bundles are stale. */
export function listSources(folder = "") {
  return readdirSync(`${STATIC}/${folder}`, { withFileTypes: true }).flatMap((entry) => {
    const path = posix.join(folder, entry.name);
    if (entry.name.startsWith(".") || GENERATED.includes(path)) return [];
    return entry.isDirectory() ? listSources(path) : [path];
  });
}

/** Each script's and stylesheet's `{imports, exports}`, by its path. */
export async function readModules(paths) {
  const { metafile } = await build({
    absWorkingDir: STATIC,
    entryPoints: paths.filter((path) => /\.(js|css)$/.test(path)),
    bundle: true,
    external: ["*"],
    format: "esm",
    outdir: "built",
    write: false,
    metafile: true,
  });
  return new Map(
    Object.values(metafile.outputs).map(({ entryPoint, imports, exports = [] }) => {
      const local = (path) => path.startsWith(".") || entryPoint.endsWith(".css");
      const paths = imports.map(({ path }) => (local(path) ? resolve(entryPoint, path) : path));
      return [entryPoint, { imports: paths, exports }];
    }),
  );
}

/** These paths, and all that they import, however indirectly. */
function withImports(modules, paths) {
  const found = new Set(paths);
  for (const path of found) for (const next of modules.get(path)?.imports ?? []) found.add(next);
  return found;
}

/**
 * The hall's modules that all pages get from one file, so that a page has one instance of each.
 * Those of events and teams are only for their own pages, and those that need three.js for 3D pages.
 */
export function findShared(modules) {
  const offered = [...modules.keys()].filter(
    (path) =>
      /^hall\/(?!(events|night|teams)\/)/.test(path) &&
      modules.get(path).exports.length > 0 &&
      !withImports(modules, [path]).has("three"),
  );
  return [...withImports(modules, offered)].filter((path) => modules.has(path)).sort();
}

/** `export *` drops a default export, and a name with two meanings, without a word. */
export async function checkExports(modules, paths, bundle) {
  const kept = (await readModules([bundle])).get(bundle).exports;
  const exportsOf = (path) => modules.get(path).exports;
  const lost = paths.flatMap(exportsOf).find((name) => !kept.includes(name));
  if (lost === undefined) return;
  const owners = paths.filter((path) => exportsOf(path).includes(lost)).join(" and ");
  throw new Error(`"${lost}" is exported by ${owners}. Give it a name of its own.`);
}

/** The scripts and stylesheets that nothing imports, and so a page must name. */
export function findEntries(modules, shared) {
  const imported = new Set([...modules.values()].flatMap(({ imports }) => imports));
  return [...modules.keys()].filter((path) => !imported.has(path) && !shared.includes(path));
}
