// The big screen: the invitation between stages, the stage while it runs, and at last the podium.
import { find } from "../dom.js";
import { followNight, headline, runningStage } from "./bulletin.js";
import { drawPodium, drawStandings } from "./standings.js";

const status = find("#status");
const live = find("#live", HTMLIFrameElement);

/** @param {import("./bulletin.js").Bulletin} bulletin */
function show(bulletin) {
  const source = runningStage(bulletin)?.screen ?? "about:blank";
  if (live.getAttribute("src") !== source) live.src = source;
  live.hidden = !runningStage(bulletin);
  find("#invitation").hidden = bulletin.over || !live.hidden;
  status.textContent = headline(bulletin);
  document.body.classList.toggle("over", bulletin.over);
  drawStandings(find("#standings"), bulletin);
  drawPodium(find("#podium"), bulletin);
}

followNight(find("#night").dataset.code ?? "", show, (message) => {
  status.textContent = message;
});
