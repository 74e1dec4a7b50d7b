// A round on real boards, for the big screen. It needs no input: what does not fit takes turns.
import { find } from "../../hall/dom.js";
import { patch } from "../../hall/events/drawing.js";
import { followEvent, setup } from "../../hall/events/state.js";
import { boardRows } from "./pairings.js";

const MOST_ROWS = 14;
const TURN_MS = 8000;

/** @type {import("./state.js").TournamentState} */
let state = setup.state;
let turn = 0;

function draw() {
  const boards = state.round?.boards ?? [];
  const first = (turn % Math.max(1, Math.ceil(boards.length / MOST_ROWS))) * MOST_ROWS;
  patch(find(".pairings tbody"), boardRows(boards.slice(first, first + MOST_ROWS), state));
}

followEvent((latest) => {
  state = latest;
  draw();
});
setInterval(() => {
  turn += 1;
  draw();
}, TURN_MS);
