// A tournament's page, for its players, its organiser and anyone who looks on.
import { find, pageData } from "../../hall/dom.js";
import { drawPodium } from "../../hall/night/standings.js";
import { followTournament, headline } from "./bulletin.js";
import { drawCrosstable } from "./crosstable.js";
import { Organiser } from "./organiser.js";
import { RoundCard } from "./rounds.js";
import { You } from "./you.js";

/** @type {import("./bulletin.js").Setup} */
const setup = pageData("setup");
let bulletin = setup.bulletin;
const you = new You(setup, draw);
const organiser = setup.isOrganiser ? new Organiser(setup, draw) : null;
const roundCard = new RoundCard(setup, organiser);

function draw() {
  const mine = you.standing(bulletin)?.id;
  find("#status").textContent = headline(bulletin);
  document.body.classList.toggle("over", bulletin.over);
  if (bulletin.round) document.querySelector("#expiry")?.remove();
  you.show(bulletin);
  organiser?.show(bulletin);
  roundCard.show(bulletin, mine);
  drawCrosstable(bulletin, mine, organiser?.entries.nameButton.bind(organiser.entries));
  drawPodium(find("#podium"), bulletin);
}

for (const button of document.querySelectorAll("button[data-print]")) {
  button.addEventListener("click", () => {
    document.body.dataset.printing = button.getAttribute("data-print") ?? "";
    print();
  });
}
addEventListener("afterprint", () => delete document.body.dataset.printing);

followTournament(setup, (latest) => {
  bulletin = latest;
  draw();
});
