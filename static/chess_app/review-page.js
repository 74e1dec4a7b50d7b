// The review page: a game on the analysis board, with the engine's verdicts as they come in.
import { find, make, pageData } from "../hall/dom.js";
import { gettext } from "../hall/i18n.js";
import { fetchAnswer, Refusal } from "../hall/orders.js";
import { Analysis } from "./analysis/analysis.js";
import { openDraft } from "./analysis/draft.js";
import { Graph } from "./review/graph.js";
import { showComment, showProgress, showSummary, showTrial } from "./review/panels.js";
import { addVerdict, ownFaults, retryAt } from "./review/report.js";
import { present } from "./showing/presenter.js";
import { offerSaving } from "./studies/save-as.js";

const POLL_MS = 1000;
const ADDRESS_AFTER_MS = 100;

const { reportUrl = "", side = "", level = "", clock = "" } = find("#summary").dataset;
/** @type {import("./review/report.js").Report} */
let report = pageData("report");
/** How many of the verdicts the tree has. */
let judged = 0;
let addressTimer = 0;

const analysis = new Analysis({ canReplace: false });
openDraft(analysis, { tree: report.tree, tags: report.tags, bottom: side === "b" ? "b" : "w" });
/** The game's positions, by ply. */
const game = analysis.tree.root.line.slice(0, report.moves.length + 1);
const positions = game.map(({ position }) => position);
const graph = new Graph(find("#graph"), report.moves.length, (ply) => analysis.visit(game[ply]));
const gauge = make("div", { id: "gauge", className: "gauge", ariaHidden: "true" });
find(".board-area").append(gauge);
analysis.fixed = new Set(game.slice(1));
analysis.advise = (node) => {
  const { fault, better } = report.verdicts[game.indexOf(node) - 1] ?? {};
  return {
    marks: fault ? { [`faulted ${fault}`]: [node.position.move?.to] } : {},
    arrows: better ? [{ uci: better, kind: "advice" }] : [],
  };
};

/** The ply on the board, or in a variation the one at which it leaves the game. */
const currentPly = () => analysis.node.trail.filter((node) => analysis.fixed.has(node)).length;

function followAddress() {
  const ply = Number.parseInt(location.hash.slice(1), 10);
  // A reload stays in its variation.
  if (ply >= 0 && ply !== currentPly()) analysis.visit(game[Math.min(ply, game.length - 1)]);
}

function rewriteAddress() {
  // Browsers refuse a page that rewrites its address as often as a held key repeats.
  clearTimeout(addressTimer);
  addressTimer = setTimeout(
    () => history.replaceState(null, "", `#${currentPly()}`),
    ADDRESS_AFTER_MS,
  );
}

function showMove() {
  const ply = currentPly();
  const { position } = analysis.node;
  const isPlayed = analysis.node === game[ply];
  graph.show(
    report.evaluations.map(({ win }) => win),
    report.verdicts.map(({ fault }) => fault),
    ply,
  );
  gauge.style.setProperty("--white", `${report.evaluations[ply]?.win ?? 50}%`);
  gauge.classList.toggle("flipped", analysis.board.bottom === "b");
  gauge.classList.toggle("unknown", !isPlayed);
  find("#next-fault").hidden = ownFaults(report, side).length === 0;
  if (isPlayed) showComment(report, positions, ply);
  else showTrial(position);
  const retry = isPlayed
    ? retryAt(report, side, positions, ply)
    : retryAt(report, side, [position], 0);
  const link = find("#try-again", HTMLAnchorElement);
  link.search = String(new URLSearchParams({ ...retry, level, clock }));
  link.hidden = !retry;
}

function addVerdicts(from = judged) {
  for (judged = from; judged < report.verdicts.length; judged++) {
    addVerdict(analysis.tree, game[judged + 1], report.verdicts[judged]);
  }
}

function showReport() {
  addVerdicts();
  analysis.refresh();
  showSummary(report);
  showProgress(report);
  showMove();
}

async function followProgress() {
  while (!report.done) {
    await new Promise((resolve) => setTimeout(resolve, POLL_MS));
    report = await fetchAnswer(reportUrl);
    showReport();
  }
}

find("#next-fault").addEventListener("click", () => {
  const plies = ownFaults(report, side);
  analysis.visit(game[plies.find((at) => at > currentPly()) ?? plies[0]]);
});
followAddress();
addEventListener("hashchange", followAddress);
analysis.addEventListener("undo", () => addVerdicts(0));
analysis.addEventListener("show", showMove);
analysis.addEventListener("show", rewriteAddress);
showReport();
present(analysis);
offerSaving(analysis);
followProgress().catch((error) => {
  if (!(error instanceof Refusal)) throw error;
  const isDeleted = error.status === 404;
  find("#progress span").textContent = isDeleted
    ? gettext("This review has been deleted.")
    : error.message;
});
