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
        if (kind === "entry-point") return null;
        const library = libraries.get(path.startsWith(".") ? target(importer, path) : path);
        return library ? { path: library, external: true } : null;
      });
    },
  };
}

/** Points fonts and pictures at their hashed copies. `copy(path)` returns such a copy's path. */
export function linkFiles(copy) {
  const address = (path) => `/static/${statSync(`${STATIC}/${path}`).isFile() ? copy(path) : path}`;
  return {
    name: "link-files",
    setup(build) {
      build.onResolve({ filter: /^[^#/:][^:]*$/ }, ({ path, importer, kind }) => {
        // A stylesheet's icons are smaller than a request for them, and are inlined.
        if (kind !== "url-token" || path.endsWith(".svg")) return null;
        return { path: address(target(importer, path)), external: true };
      });
      build.onLoad({ filter: /\.js$/ }, ({ path }) => {
        if (!path.startsWith(STATIC)) return null;
        const contents = String(read(relative(STATIC, path))).replace(
          FILE_ADDRESS,
          (_, asUrl, asText) => {
            const url = `new URL("${address(target(path, asUrl ?? asText))}", import.meta.url)`;
            return asUrl ? url : `${url}.href`;
          },
        );
        return { contents };
      });
    },
  };
}
