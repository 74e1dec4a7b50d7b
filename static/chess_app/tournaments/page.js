// A tournament's page, for its players, its organiser and anyone who looks on.
import { roster, startEventPage } from "../../hall/events/page.js";
import { setup } from "../../hall/events/state.js";
import { drawCrosstable } from "./crosstable.js";
import { drawByes, drawPupils, wireAdding } from "./entries.js";
import { Attendance } from "./keizer/attendance.js";
import { drawLadder } from "./keizer/ladder.js";
import { Organiser } from "./organiser.js";
import { RoundCard } from "./rounds.js";
import { terms } from "./terms.js";
import { You } from "./you.js";

/** @type {import("./state.js").TournamentState} */
let state = setup.state;
const you = new You(draw);
const attendance = setup.isOrganiser && terms.isKeizer ? new Attendance(draw) : null;
const organiser = setup.isOrganiser ? new Organiser(draw, attendance) : null;
const roundCard = new RoundCard(organiser);

function draw() {
  const mine = you.standing(state)?.id;
  you.show(state);
  attendance?.show(state);
  organiser?.show(state);
  drawPupils(state);
  roundCard.show(state, mine);
  (terms.isKeizer ? drawLadder : drawCrosstable)(state, mine);
}

for (const button of document.querySelectorAll("button[data-print]")) {
  button.addEventListener("click", () => {
    document.body.dataset.printing = button.getAttribute("data-print") ?? "";
    print();
  });
}
addEventListener("afterprint", () => delete document.body.dataset.printing);

wireAdding();
if (roster) {
  roster.canStrikeOut = false;
  if (!terms.isKeizer) roster.drawMore = (entrant) => drawByes(state, entrant);
}
startEventPage((latest) => {
  state = latest;
  draw();
});
