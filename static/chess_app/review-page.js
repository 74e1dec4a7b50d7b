// The review page: steps through a game while the engine's verdicts come in.
import { find, pageData } from "../hall/dom.js";
import { gettext } from "../hall/i18n.js";
import { fetchAnswer, Refusal } from "../hall/orders.js";
import { Board } from "./board/board.js";
import { MoveList } from "./board/move-list.js";
import { Graph } from "./review/graph.js";
import { showComment, showProgress, showSummary } from "./review/panels.js";
import { ownFaults, retryAt } from "./review/report.js";
import { timeline } from "./rules/timeline.js";

const POLL_MS = 1000;
const ADDRESS_AFTER_MS = 100;

const { reportUrl = "", side = "", level = "", clock = "" } = find("main").dataset;
/** @type {import("./review/report.js").Report} */
let report = pageData("report");
const positions = timeline(report.startFen, report.moves);
let ply = Math.max(
  0,
  Math.min(report.moves.length, Number.parseInt(location.hash.slice(1), 10) || 0),
);
let addressTimer = 0;

const board = new Board(find("#board"), positions[ply], side === "b" ? "b" : "w");
const moveList = new MoveList(find("#move-list"), goTo);
const graph = new Graph(find("#graph"), report.moves.length, goTo);

/** @param {number} to */
function goTo(to) {
  if (to === ply) return;
  ply = to;
  // Browsers refuse a page that rewrites its address as often as a held key repeats.
  clearTimeout(addressTimer);
  addressTimer = setTimeout(() => history.replaceState(null, "", `#${ply}`), ADDRESS_AFTER_MS);
  showMove();
}

function showMove() {
  const faults = report.verdicts.map(({ fault }) => fault);
  const { fault, better } = report.verdicts[ply - 1] ?? {};
  const evaluation = report.evaluations[ply];
  board.show(positions[ply], {
    marks: fault ? { [`faulted ${fault}`]: [positions[ply].move?.to] } : {},
    arrows: better ? [{ uci: better, kind: "advice" }] : [],
  });
  moveList.show(positions, ply, faults);
  graph.show(
    report.evaluations.map(({ win }) => win),
    faults,
    ply,
  );
  find("#gauge").style.setProperty("--white", `${evaluation?.win ?? 50}%`);
  find("#gauge").classList.toggle("flipped", board.bottom === "b");
  find("#next-fault").hidden = ownFaults(report, side).length === 0;
  showComment(report, positions, ply);
  const retry = retryAt(report, side, positions, ply);
  const link = find("#try-again", HTMLAnchorElement);
  link.search = String(new URLSearchParams({ ...retry, level, clock }));
  link.hidden = !retry;
}

function showReport() {
  showSummary(report);
  showProgress(report);
  showMove();
}

find("#next-fault").addEventListener("click", () => {
  const plies = ownFaults(report, side);
  goTo(plies.find((at) => at > ply) ?? plies[0]);
});
find("#flip").addEventListener("click", () => {
  board.flip();
  showMove();
});

async function followProgress() {
  while (!report.done) {
    await new Promise((resolve) => setTimeout(resolve, POLL_MS));
    report = await fetchAnswer(reportUrl);
    showReport();
  }
}

showReport();
followProgress().catch((error) => {
  if (!(error instanceof Refusal)) throw error;
  const isDeleted = error.status === 404;
  find("#progress span").textContent = isDeleted
    ? gettext("This review has been deleted.")
    : error.message;
});
