// New chapters of an open study: an empty one, or those of a FEN or a PGN.
import { DEFAULT_POSITION } from "chess.js";
import { find, make } from "../../hall/dom.js";
import { newId } from "../../hall/ids.js";
import { onPress } from "../../hall/taps.js";
import { askForPosition } from "../analysis/dialogs.js";
import "../pgn-fields.js";
import { formDialog } from "./form-dialog.js";

/** The largest PGN takes a slow computer this long to send and read. */
const READING_MS = 60_000;

/** @param {import("./study.js").Study} study @param {import("../analysis/analysis.js").Analysis} analysis @param {(id: number) => Promise<void>} open */
export function wireAdding(study, analysis, open) {
  const ask = formDialog("#add-dialog");
  onPress(find("#add-position"), async () => {
    const game = await askForPosition(analysis.shown);
    if (!game) return;
    const pasted = find("#add-dialog [name=pgn]", HTMLTextAreaElement);
    pasted.value = game.tree.fen ?? "";
    pasted.dispatchEvent(new Event("input"));
    pasted.form?.requestSubmit();
  });
  onPress(find("#add-chapter"), () => {
    const once = newId();
    ask({}, async ({ title, pgn }) => {
      const file = find("#add-dialog [name=file]", HTMLInputElement).files?.[0];
      // A file that is read now cannot vanish while the order is sent again.
      const text = file ? new Blob([await file.arrayBuffer()]) : pgn.trim() || DEFAULT_POSITION;
      const order = { seen: { once, title }, text };
      const { chapter, leftOut = [] } = await study.order("add", order, { timeoutMs: READING_MS });
      find("#left-out").replaceChildren(
        ...leftOut.map((words) => make("p", { className: "notice warning" }, words)),
      );
      await open(chapter);
    });
  });
}
