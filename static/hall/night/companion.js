// Rides along on a game's page during a stage, and brings the player back when it ends.
import { clockText, find } from "../dom.js";
import { followNight, runningStage } from "./bulletin.js";

const LAST_LOOK_MS = 2500;

const pill = find("#night-companion");
const { code = "", entrant } = pill.dataset;
let stageKey = new URLSearchParams(location.search).get("night");
let leaving = false;

/** @param {import("./bulletin.js").Bulletin} bulletin */
function show(bulletin) {
  const stage = runningStage(bulletin);
  const me = bulletin.standings.find(({ id }) => String(id) === entrant);
  stageKey ??= stage?.key ?? null;
  pill.hidden = false;
  if (me && stage?.key === stageKey) {
    const cell = me.cells[bulletin.stages.indexOf(stage)];
    const place = cell ? ` · place ${cell.place} of ${bulletin.standings.length}` : "";
    pill.textContent = clockText(stage.leftMs ?? 0) + place;
  } else if (!leaving) {
    leaving = true;
    pill.textContent = "Stage over!";
    setTimeout(() => location.assign(`/night/${code}/`), stage ? 0 : LAST_LOOK_MS);
  }
}

// The big screen frames a game's page, perhaps in the browser of a host who also plays.
if (window.top === window) {
  followNight(code, show, (message) => {
    pill.textContent = message;
  });
}
