// The big screen: the invitation, the play while there is any, and at last the podium.
import { find } from "../dom.js";
import { gettext } from "../i18n.js";
import { showWhen } from "./drawing.js";
import { drawHeadline, drawPodium, drawStandings } from "./standings.js";
import { followEvent, setup } from "./state.js";

const TURN_MS = 5000;

const live = find("#live", HTMLIFrameElement);
const table = find("#standings", HTMLTableElement);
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
  drawStandings(latest);
  const pages = fillPages();
  page %= pages.length;
  drawStandings(latest, { rows: pages[page] });
  table.classList.toggle("paged", page > 0);
  find("#page").textContent =
    pages.length > 1
      ? gettext("Page %(page)s of %(pages)s", { page: page + 1, pages: pages.length })
      : "";
}

/** Measures the table while it holds everyone, since a long name or result takes a second line. */
function fillPages() {
  const [headPx, leaderPx, ...otherPx] = [...table.rows].map(
    (row) => row.getBoundingClientRect().height,
  );
  const pagePx = find("#rows").clientHeight - headPx - leaderPx;
  const [leader, ...others] = latest.standings;
  const pages = [leader ? [leader] : []];
  let usedPx = 0;
  for (const [index, standing] of others.entries()) {
    if (usedPx && usedPx + otherPx[index] > pagePx) {
      pages.push([leader]);
      usedPx = 0;
    }
    pages[pages.length - 1].push(standing);
    usedPx += otherPx[index];
  }
  return pages;
}

new ResizeObserver(drawPage).observe(find("#rows"));
setInterval(() => {
  page += 1;
  drawPage();
}, TURN_MS);
followEvent(show);
