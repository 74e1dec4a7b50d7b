// A link to the analysis board can name a position: `?fen=…&moves=e2e4+e7e5`.
import { validateFen } from "chess.js";
import { gettext } from "../../hall/i18n.js";
import { showMessage } from "../../hall/messages.js";
import { legalMoves } from "../rules/moves.js";
import { after, turnOf } from "../rules/timeline.js";

/** What the board opens with. The moves go as far as they are legal. */
export function startInAddress() {
  const query = new URLSearchParams(location.search);
  const fen = query.get("fen");
  if (fen === null) return { tree: {} };
  if (!validateFen(fen).ok) {
    showMessage(gettext("The position in this link cannot be read."));
    return { tree: {} };
  }
  const path = [];
  let reached = fen;
  for (const uci of query.get("moves")?.split(" ") ?? []) {
    if (!legalMoves(reached).some(({ lan }) => lan === uci)) break;
    reached = after(reached, uci).fen;
    path.push(uci);
  }
  return { tree: { fen, line: path.map((uci) => ({ uci })) }, path, bottom: turnOf(fen) };
}
