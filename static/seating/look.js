// One pupil's code as they type it, with their tile.
import { find } from "../hall/dom.js";
import { code, Stage } from "./stage.js";
import { followClass, TileView } from "./tile.js";

/** @import { Tile } from "./tile.js" */

const list = find("#tiles");
const { class: classId = "", look = "", pupil } = list.dataset;
const view = new TileView(classId, Number(pupil));

/** @param {Tile[]} tiles */
function showTile(tiles) {
  const tile = tiles.find(({ id }) => id === Number(pupil));
  if (!tile) return;
  const { lookUrl = location.pathname, ...rest } = tile;
  view.show(rest);
  if (!view.element.isConnected) list.append(view.element);
  find("#moved-on").hidden = lookUrl === location.pathname;
  find("#moved-on a", HTMLAnchorElement).href = lookUrl;
}

followClass({ class: classId, look })
  .on("tiles", showTile)
  .on("code", (/** @type {string} */ source) => code.update(source));
new Stage();
