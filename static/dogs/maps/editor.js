// The page on which a town is drawn.
import { find, pageData } from "../../hall/dom.js";
import { onPress } from "../../hall/taps.js";
import { Board } from "./board.js";
import { Drawing } from "./drawing.js";
import { wireFields } from "./fields.js";
import { FindingsList } from "./findings.js";
import { Pen } from "./pen.js";
import { Saving } from "./saving.js";

/** @import { EditorData } from "./data.js" */

const ZOOM_STEP = 1.4;

/** @type {EditorData} */
const data = pageData("map-data");
const drawing = new Drawing(data.config);
const saving = new Saving(drawing, data);
const board = new Board(data.maxCoordinate);
new FindingsList(drawing, board, new Pen(board, drawing, data.maxItems));
wireFields(drawing, data.maxItems.lootTypes);

function show() {
  board.draw(drawing.map);
  find("#undo", HTMLButtonElement).disabled = !drawing.canStep(-1);
  find("#redo", HTMLButtonElement).disabled = !drawing.canStep(1);
}

/** @param {string} url */
async function saveAndOpen(url) {
  if (await saving.save()) location.assign(url);
}

drawing.addEventListener("change", show);
show();
board.fit(drawing.map);

find("#undo").addEventListener("click", () => drawing.step(-1));
find("#redo").addEventListener("click", () => drawing.step(1));
find("#zoom-in").addEventListener("click", () => board.zoom(ZOOM_STEP));
find("#zoom-out").addEventListener("click", () => board.zoom(1 / ZOOM_STEP));
find("#fit").addEventListener("click", () => board.fit(drawing.map));
onPress(find("#save"), () => saving.save());
onPress(find("#play"), () => saveAndOpen(`/dogs/?map=${data.id}`));
onPress(find("#download"), () => saveAndOpen("download"));

addEventListener("keydown", (event) => {
  if (!(event.ctrlKey || event.metaKey) || event.altKey) return;
  // A Russian or Korean layout sends another letter for the same key.
  const key = /^[a-z]$/i.test(event.key) ? event.key.toUpperCase() : event.code.replace("Key", "");
  if (key === "S") void saving.save();
  else if (key === "Z") drawing.step(event.shiftKey ? 1 : -1);
  else if (key === "Y") drawing.step(1);
  else return;
  event.preventDefault();
});
