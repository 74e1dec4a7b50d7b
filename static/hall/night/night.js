// The night's own page, where its players wait and its organiser starts each stage.
import { startEventPage } from "../events/page.js";
import { drawStandings, numberText } from "../events/standings.js";
import { ownEntrant, setup } from "../events/state.js";
import { gettext } from "../i18n.js";
import { OneMore } from "./one-more.js";
import { StageList } from "./stages.js";

/**
 * @typedef {{ place: number, shownLabel: string, points: number | null }} Cell
 * @typedef {import("../events/state.js").EventState & { stages: import("./stages.js").Stage[], takesStages: boolean }} NightState
 */

const stageList = new StageList();
const oneMore = setup.isOrganiser ? new OneMore() : null;

/** @param {(Cell | null)[]} cells null but for the latest stages @param {number} running the stage's index */
function results(cells, running) {
  if (running >= 0) {
    const cell = cells[running];
    if (!cell) return gettext("Not playing yet");
    return gettext("Now place %(place)s: %(result)s", {
      place: cell.place,
      result: cell.shownLabel,
    });
  }
  return cells
    .flatMap((cell) => (cell ? `${cell.shownLabel} (+${numberText(cell.points ?? 0)})` : []))
    .join(" · ");
}

startEventPage((/** @type {NightState} */ state) => {
  // A page that was made after the night's end does not listen for the call to one more stage.
  if (setup.state.over && !state.over) return location.reload();
  const running = state.stages.findIndex(({ status }) => status === "running");
  const own = /** @type {{ gains?: (number | null)[] } | undefined} */ (
    state.standings.find(({ id }) => id === ownEntrant(state)?.id)
  );
  stageList.show(state.stages, own?.gains ?? []);
  oneMore?.show(state);
  drawStandings(state, { describe: ({ cells }) => results(cells, running) });
});
