// The big screen. It needs no input: what does not fit takes turns.
import { find, make, pageData } from "../../hall/dom.js";
import { drawPodium } from "../../hall/night/standings.js";
import { followTournament, headline, pointsText } from "./bulletin.js";
import { nameOf, patch } from "./drawing.js";
import { boardRows } from "./pairings.js";

const MOST_ROWS = 14;
const TURN_MS = 8000;

/** @type {import("./bulletin.js").Setup} */
const setup = pageData("setup");
let bulletin = setup.bulletin;
let turn = 0;

/** @template T @param {T[]} rows */
function onThisTurn(rows) {
  const first = (turn % Math.max(1, Math.ceil(rows.length / MOST_ROWS))) * MOST_ROWS;
  return rows.slice(first, first + MOST_ROWS);
}

function draw() {
  const { over, round, standings } = bulletin;
  find("#status").textContent = headline(bulletin);
  document.body.classList.toggle("over", over);
  find("#welcome").hidden = over || round !== null;
  find("#playing").hidden = over || round === null;
  drawPodium(find("#podium"), bulletin);
  if (round && !setup.isInHall) {
    patch(find(".pairings tbody"), boardRows(onThisTurn(round.boards), bulletin));
  }
  const rows = onThisTurn(standings).map(({ place, name, points }) =>
    make(
      "tr",
      {},
      make("td", { className: "muted" }, round ? place : "·"),
      make("th", { scope: "row" }, nameOf(name)),
      make("td", { className: "number" }, pointsText(points)),
    ),
  );
  patch(find(".leaders tbody"), rows);
}

followTournament(setup, (latest) => {
  bulletin = latest;
  draw();
});
setInterval(() => {
  turn += 1;
  draw();
}, TURN_MS);
