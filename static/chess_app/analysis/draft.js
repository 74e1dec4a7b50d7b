// Keeps a board that is saved nowhere through a reload. The draft is in this tab's
// `sessionStorage`, which ends with the tab, and which the hall empties when the player changes.

/** @import { Analysis } from "./analysis.js" */

const KEY = `chess.draft.1 ${location.pathname}${location.search}`;

/** @param {string} part */
const read = (part) => JSON.parse(sessionStorage.getItem(`${KEY} ${part}`) ?? "null");

/** @param {string} part @param {unknown} value */
const write = (part, value) => sessionStorage.setItem(`${KEY} ${part}`, JSON.stringify(value));

/** Loads this page's draft, or else `start`, and keeps every change. @param {Analysis} analysis @param {{ tree: import("./tree.js").TreeJson, bottom?: "w" | "b", path?: string[], tags?: Record<string, string> }} start */
export function openDraft(analysis, start) {
  const { tree, ...view } = { ...start, ...read("work"), ...read("view") };
  analysis.load(tree, view);
  analysis.addEventListener("edit", () =>
    write("work", { tree: analysis.tree, tags: analysis.tags }),
  );
  analysis.addEventListener("show", () =>
    write("view", { path: analysis.path, bottom: analysis.board.bottom }),
  );
}
