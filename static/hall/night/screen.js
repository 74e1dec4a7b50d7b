// The big screen: the invitation between stages, the stage while it runs, and at last the podium.
import { find } from "../dom.js";
import { gettext } from "../i18n.js";
import { followNight, headline, runningStage } from "./bulletin.js";
import { drawPodium, drawStandings, liveCell } from "./standings.js";

/** @import { Bulletin, Entrant } from "./bulletin.js" */

const TURN_MS = 5000;

const status = find("#status");
const live = find("#live", HTMLIFrameElement);
const table = find("#standings");
/** @type {Bulletin | undefined} */
let latest;
let page = 0;

/** @param {Bulletin} bulletin */
function show(bulletin) {
  latest = bulletin;
  const source = runningStage(bulletin)?.screen;
  if (live.getAttribute("src") !== (source ?? "about:blank")) live.src = source ?? "about:blank";
  live.hidden = !source;
  find("#invitation").hidden = bulletin.over || !live.hidden;
  status.textContent = headline(bulletin);
  // A clock that ticks in a live region would talk without pause.
  status.ariaLive = source ? "off" : "polite";
  document.body.classList.toggle("over", bulletin.over);
  document.body.classList.toggle("locked", bulletin.locked);
  drawPodium(find("#podium"), bulletin);
  drawPage();
}

/** A class does not fit, so the leader stays at the top and the others are shown in turn. */
function drawPage() {
  if (!latest) return;
  const [leader, ...others] = latest.standings;
  const perPage = Math.max(1, rowsThatFit() - 1);
  const pages = Math.max(1, Math.ceil(others.length / perPage));
  page %= pages;
  const entrants = leader ? [leader, ...others.slice(page * perPage, (page + 1) * perPage)] : [];
  drawStandings(table, latest, { entrants, describe });
  table.classList.toggle("paged", page > 0);
  find("#page").textContent =
    pages > 1 ? gettext("Page %(page)s of %(pages)s", { page: page + 1, pages }) : "";
}

/** Every row is as high as the table's lines, its head too. */
function rowsThatFit() {
  const rowPx = Number.parseFloat(getComputedStyle(table).lineHeight);
  return Math.floor(find("#rows").clientHeight / rowPx) - 1;
}

/** @param {Entrant} entrant @param {Bulletin} bulletin */
function describe(entrant, bulletin) {
  return liveCell(entrant, bulletin)?.shownLabel ?? "";
}

new ResizeObserver(drawPage).observe(find("#rows"));
setInterval(() => {
  page += 1;
  drawPage();
}, TURN_MS);
followNight(find("#night").dataset.code ?? "", show, (message) => status.replaceChildren(message));
