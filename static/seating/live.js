// The teacher's seating plan. What a tile says changes at once, and its place only under a still hand.
import { find, pageData, setText } from "../hall/dom.js";
import { gettext, language } from "../hall/i18n.js";
import { guardTaps } from "../hall/taps.js";
import { followClass, TileView } from "./tile.js";

/** @import { Tile } from "./tile.js" */

/** Tiles change places only once the teacher has not pointed or scrolled for this long. */
const STILL_MS = 1000;

const list = find("#tiles");
const classId = list.dataset.class ?? "";
/** By pupil. @type {Map<number, TileView>} */
const views = new Map();
/** @type {HTMLElement[]} */
let order = [];
let isTouched = false;
let stillTimer = 0;

/** @param {Tile[]} tiles */
function show(tiles) {
  order = tiles.map((tile) => {
    const view = views.get(tile.id) ?? new TileView(classId, tile.id);
    views.set(tile.id, view);
    view.show(tile);
    return view.element;
  });
  const here = tiles.filter((tile) => tile.isHere).length;
  setText(find("#count"), gettext("Here: %(here)s of %(all)s", { here, all: tiles.length }));
  const names = tiles.filter((tile) => tile.hand || tile.isStuck).map((tile) => tile.name);
  const listed = { names: new Intl.ListFormat(language).format(names) };
  setText(find("#needs-help"), names.length ? gettext("Waiting for help: %(names)s", listed) : "");
  arrange();
}

function arrange() {
  const shown = [...list.children];
  const isInOrder = shown.length === order.length && shown.every((tile, at) => tile === order[at]);
  if (isInOrder || isTouched || stillTimer) return;
  // An element that is moved loses the focus, so the others move around the one that has it.
  const fixed = order.findIndex((tile) => tile.contains(document.activeElement));
  for (const tile of shown) if (tile !== order[fixed]) tile.remove();
  list.prepend(...order.slice(0, Math.max(fixed, 0)));
  list.append(...order.slice(fixed + 1));
  if (shown.length) guardTaps(list);
}

function waitUntilStill() {
  clearTimeout(stillTimer);
  stillTimer = setTimeout(() => {
    stillTimer = 0;
    arrange();
  }, STILL_MS);
}

show(pageData("first-tiles"));
followClass({ class: classId }).on("tiles", show);

list.addEventListener("pointerdown", () => (isTouched = true));
list.addEventListener("pointermove", waitUntilStill);
addEventListener("scroll", waitUntilStill);
for (const release of ["pointerup", "pointercancel", "contextmenu", "blur"]) {
  addEventListener(release, () => {
    if (isTouched) waitUntilStill();
    isTouched = false;
  });
}
