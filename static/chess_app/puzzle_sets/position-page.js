// The analysis board, whose first position and the line that it shows become a puzzle.
import { find } from "../../hall/dom.js";
import { sendOrder } from "../../hall/orders.js";
import { onPress } from "../../hall/taps.js";
import { Analysis } from "../analysis/analysis.js";
import { openDraft } from "../analysis/draft.js";

const analysis = new Analysis();
openDraft(analysis, { tree: {} });

for (const button of document.querySelectorAll("[data-presses]")) {
  button.addEventListener("click", () => find(String(button.getAttribute("data-presses"))).click());
}

const take = find("#take");
onPress(take, async () => {
  const { fen = "" } = analysis.tree.toJSON();
  const { line } = analysis.tree.nodeAt(analysis.path);
  const moves = line[line.length - 1].path.join(" ");
  const fields = { fen, moves, nonce: String(take.dataset.nonce) };
  const { url } = await sendOrder(location.href, { fields });
  // The next puzzle begins without this one's moves.
  analysis.replace({});
  location.assign(url);
});
