// Bundles static/ into static/built/. docs/assets.md describes the result.
import { Bundler } from "./bundler.js";
import {
  checkExports,
  findEntries,
  findShared,
  listSources,
  read,
  readModules,
  sha256,
} from "./sources.js";

async function bundleAll() {
  const sources = listSources();
  // A change to the tools or to a library's version makes the bundles stale too.
  const inputs = [...sources, ...listSources("../tools/bundle"), "../package-lock.json"];
  const hashes = Object.fromEntries(inputs.map((path) => [path, sha256(read(path))]));
  const modules = await readModules(sources);
  const shared = findShared(modules);
  const bundler = new Bundler();
  const { paths, imports } = bundler.manifest;

  await bundler.addLibrary("three", ["three"]);
  const hall = await bundler.addLibrary(
    "hall",
    shared.map((path) => `./${path}`),
  );
  await checkExports(modules, shared, hall);
  for (const path of shared) paths[path] = imports[path] = hall;
  const otherFiles = sources.filter((path) => !modules.has(path) && !path.endsWith(".d.ts"));
  for (const path of [...findEntries(modules, shared), ...otherFiles]) await bundler.add(path);
  bundler.finish(hashes);
}

await bundleAll().catch((error) => {
  // esbuild has printed its own errors.
  if (!error.errors) console.error(error.message);
  process.exitCode = 1;
});
