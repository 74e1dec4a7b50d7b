// The big screen of rivals: a room's games, seen without having a dog in them.
import { find } from "../../hall/dom.js";
import { gettext } from "../../hall/i18n.js";
import { TeamPanels } from "../../hall/teams/panels.js";
import { ScoreBar } from "../../hall/teams/score-bar.js";
import { isRoomCode } from "../game/place.js";
import { announce, enterPhase } from "../screens/phases.js";
import { animate, startUp } from "../startup.js";
import { explainRivals } from "./endings.js";
import { linkedRoom, newCode } from "./game/place.js";
import { MirroredTown } from "./game/town.js";
import { RivalsSession, townOf } from "./session.js";

/** @import { View } from "../scene/view.js" */

/** Without a room in its address, it invites to a new one. @param {View} view @param {MirroredTown[]} towns */
function watch(view, towns) {
  const { place } = linkedRoom();
  if (!place.night && !isRoomCode(place.room ?? "")) {
    place.room = newCode(find("#crown").dataset.codeLetters ?? "");
  }
  const panels = new TeamPanels();
  /** @type {RivalsSession} */
  const session = new RivalsSession(
    {
      view,
      towns,
      panels,
      scoreBar: new ScoreBar(find("[data-during=playing]")),
      onTown: (town) => view.rig.overlook(town, false),
      onEnd(ending) {
        if (place.night && session.game?.teams.phase === "result") return;
        panels.hide();
        announce(explainRivals(ending), place.night ? "" : gettext("Watch again"));
      },
    },
    { ...place, mapId: townOf(towns, place.mapId ?? "").id },
  );
  enterPhase("playing");
  animate((seconds) => session.draw(seconds));
}

const ready = startUp(MirroredTown);
if (ready) watch(ready.view, ready.towns);
