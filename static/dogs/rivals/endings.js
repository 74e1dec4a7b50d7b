import { gettext } from "../../hall/i18n.js";
import { explain } from "../api.js";

/** `explain`, with the refusals that rivals adds. @param {{ code: string, message: string }} refusal */
export function explainRivals(refusal) {
  const explanations = new Map([
    ["gameFull", gettext("Every seat in this game is taken.")],
    ["notInGame", gettext("Only the players who were dealt into this game can play in it.")],
    ["sideFull", gettext("That side is full.")],
    ["stageOver", gettext("This stage is not running.")],
  ]);
  return explanations.get(refusal.code) ?? explain(refusal);
}
