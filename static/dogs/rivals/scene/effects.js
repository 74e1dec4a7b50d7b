import { gettext } from "../../../hall/i18n.js";
import { ROLE_COLOURS } from "./arena.js";

/** @import { NameTags } from "../../hud/name-tags.js" */
/** @import { Point } from "../../protocol.js" */
/** @import { View } from "../../scene/view.js" */

/** @param {View} view @param {NameTags} tags @param {Point} pos */
export function showCatch(view, tags, pos) {
  view.burst(pos, [ROLE_COLOURS.threat, "#ffffff"], 36);
  tags.pop(gettext("Caught!"), pos, "catch");
}
