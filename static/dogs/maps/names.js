// The parts of a map in the reader's words.
import { gettext } from "../../hall/i18n.js";

/** @param {{ kind: string, index: number }} part */
export function nameOfPart({ kind, index }) {
  const values = { number: index + 1 };
  if (kind === "roads") return gettext("Road %(number)s", values);
  if (kind === "offices") return gettext("Office %(number)s", values);
  if (kind === "buildings") return gettext("Building %(number)s", values);
  return gettext("Thing %(number)s", values);
}
