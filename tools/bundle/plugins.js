// Teaches esbuild where a bundle finds what it leaves out.
import { statSync } from "node:fs";
import { relative } from "node:path";
import { read, resolve, STATIC } from "./sources.js";

const FILE_ADDRESS =
  /new URL\(\s*"(\.[^"]*)",\s*import\.meta\.url,?\s*\)|import\.meta\.resolve\(\s*"(\.[^"]*)",?\s*\)/g;

const target = (importer, specifier) => resolve(relative(STATIC, importer), specifier);

/** `libraries` maps an import to the name under which the import map has its bundle. */
export function leaveOut(libraries) {
  return {
    name: "leave-out",
    setup(build) {
      build.onResolve({ filter: /^\.|^three$/ }, ({ path, importer, kind }) => {
        if (!["import-statement", "dynamic-import"].includes(kind)) return null;
        const imported = path.startsWith(".") ? target(importer, path) : path;
        // A library that is imported from its copy finds its other files beside it.
        if (imported.startsWith("vendor/")) return { path: `/static/${imported}`, external: true };
        return libraries.has(imported) ? { path: libraries.get(imported), external: true } : null;
      });
    },
  };
}

/** Points a bundle at the built form of each file that it names, which `link(path)` gives. */
export function linkFiles(link) {
  const address = async (path) =>
    `/static/${statSync(`${STATIC}/${path}`).isFile() ? await link(path) : path}`;
  return {
    name: "link-files",
    setup(build) {
      build.onResolve({ filter: /^[^#/:][^:]*$/ }, async ({ path, importer, kind }) => {
        // A stylesheet's icons are smaller than a request for them, and are inlined.
        if (kind !== "url-token" || path.endsWith(".svg")) return null;
        return { path: await address(target(importer, path)), external: true };
      });
      build.onLoad({ filter: /\.js$/ }, async ({ path }) => {
        if (!path.startsWith(STATIC)) return null;
        let contents = String(read(relative(STATIC, path)));
        for (const [expression, asUrl, asText] of contents.matchAll(FILE_ADDRESS)) {
          const url = `new URL("${await address(target(path, asUrl ?? asText))}", import.meta.url)`;
          contents = contents.replace(expression, () => (asUrl ? url : `${url}.href`));
        }
        return { contents };
      });
    },
  };
}
