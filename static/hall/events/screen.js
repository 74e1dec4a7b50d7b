// The big screen: the invitation, the play while there is any, and at last the podium.
import { find } from "../dom.js";
import { gettext } from "../i18n.js";
import { showWhen } from "./drawing.js";
import { drawHeadline, drawPodium, drawStandings } from "./standings.js";
import { followEvent, setup } from "./state.js";

const TURN_MS = 5000;

const live = find("#live", HTMLIFrameElement);
const table = find("#standings");
/** @type {import("./state.js").EventState} */
let latest = setup.state;
let page = 0;

/** @param {typeof latest} state */
function show(state) {
  latest = state;
  const { over, screen } = state;
  const locked = state.locked || !state.takesEntrants;
  if (live.getAttribute("src") !== (screen ?? "about:blank")) live.src = screen ?? "about:blank";
  showWhen({ open: !over, locked, unlocked: !locked, live: screen, waiting: !screen });
  drawHeadline(state);
  drawPodium(state);
  drawPage();
}

/** A class does not fit, so the leader stays at the top and the others are shown in turn. */
function drawPage() {
  const [leader, ...others] = latest.standings;
  const perPage = Math.max(1, rowsThatFit() - 1);
  const pages = Math.max(1, Math.ceil(others.length / perPage));
  page %= pages;
  const rows = leader ? [leader, ...others.slice(page * perPage, (page + 1) * perPage)] : [];
  drawStandings(latest, { rows });
  table.classList.toggle("paged", page > 0);
  find("#page").textContent =
    pages > 1 ? gettext("Page %(page)s of %(pages)s", { page: page + 1, pages }) : "";
}

/** Every row is as high as the table's lines, its head too. */
function rowsThatFit() {
  const rowPx = Number.parseFloat(getComputedStyle(table).lineHeight);
  return Math.floor(find("#rows").clientHeight / rowPx) - 1;
}

new ResizeObserver(drawPage).observe(find("#rows"));
setInterval(() => {
  page += 1;
  drawPage();
}, TURN_MS);
followEvent(show);
