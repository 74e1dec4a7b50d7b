// The review page: steps through a game while the engine's verdicts come in.
import { find, make, pageData } from "../hall/dom.js";
import { Board } from "./board.js";
import { getJson } from "./connection.js";
import { Graph } from "./graph.js";
import { GLYPHS, MoveList } from "./move-list.js";
import { formatEvaluation } from "./speech.js";
import { after, numberOf, timeline, turnOf } from "./timeline.js";

/**
 * @import { Fault } from "./move-list.js"
 * @typedef {object} Report What `GET /chess/review/<key>.json` answers.
 * @property {string} startFen
 * @property {string[]} moves
 * @property {boolean} done
 * @property {number} ahead
 * @property {{ cp: number, mate: number | null, win: number }[]} evaluations
 * @property {{ mover: string, accuracy: number, fault: Fault | null, better: string | null }[]} verdicts
 * @property {Record<string, { accuracy: number | null, faults: Record<string, number> }>} summary
 */

const POLL_MS = 1000;

const page = find("main").dataset;
/** @type {Report} */
let report = pageData("report");
const positions = timeline(report.startFen, report.moves);
let ply = Math.max(
  0,
  Math.min(report.moves.length, Number.parseInt(location.hash.slice(1), 10) || 0),
);

const board = new Board(find("#board"), positions[ply], page.color === "b" ? "b" : "w");
const moveList = new MoveList(find("#move-list"), goTo);
const graph = new Graph(find("#graph"), report.moves.length, goTo);

/** @param {number} to */
function goTo(to) {
  if (to === ply) return;
  ply = to;
  history.replaceState(null, "", `#${ply}`);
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
  find("#next-fault").hidden = !faults.some(Boolean);
  showComment();
  // At a fault, "here" is where the better move could still be played.
  const { fen } = positions[fault ? ply - 1 : ply];
  const link = find("#try-again", HTMLAnchorElement);
  link.search = String(new URLSearchParams({ fen, color: turnOf(fen), level: page.level ?? "" }));
  link.hidden = !fault && evaluation?.mate === 0;
}

function showComment() {
  const { move } = positions[ply];
  const { fault, better } = report.verdicts[ply - 1] ?? {};
  const evaluation = report.evaluations[ply];
  const title = move ? `${numberOf(move)} ${move.san}${fault ? GLYPHS[fault] : ""}` : "The start";
  const best = better && after(positions[ply - 1].fen, better).move?.san;
  const words = fault ? `${fault === "inaccuracy" ? "An" : "A"} ${fault}. ${best} was best.` : "";
  const parts = [
    make("strong", { className: fault ?? "" }, title),
    ...(evaluation ? [make("span", { className: "badge" }, formatEvaluation(evaluation))] : []),
    make("span", {}, move ? words : "Step through the moves, or point at the graph."),
  ];
  // A status is spoken each time that it is written.
  if (find("#comment").textContent !== parts.map((part) => part.textContent).join("")) {
    find("#comment").replaceChildren(...parts);
  }
}

function showReport() {
  for (const [column, side] of ["w", "b"].entries()) {
    const { accuracy, faults } = report.summary[side];
    const figures = {
      ...faults,
      accuracy: report.done && accuracy ? `${Math.round(accuracy)}%` : "–",
    };
    for (const [row, figure] of Object.entries(figures)) {
      find(`#${row} td:nth-of-type(${column + 1})`).textContent = String(figure);
    }
  }
  const [count, total] = [report.evaluations.length, positions.length];
  Object.assign(find("#progress progress"), { max: total, value: count });
  find("#progress").hidden = report.done;
  find("#progress span").textContent = report.ahead
    ? `Waiting for Stockfish: ${report.ahead} ahead in the queue`
    : `Stockfish has seen ${count} of ${total} positions`;
  showMove();
}

find("#next-fault").addEventListener("click", () => {
  const faulty = report.verdicts.flatMap(({ fault }, move) => (fault ? [move + 1] : []));
  goTo(faulty.find((at) => at > ply) ?? faulty[0]);
});
find("#flip").addEventListener("click", () => {
  board.flip();
  showMove();
});

showReport();
while (!report.done) {
  await new Promise((resolve) => setTimeout(resolve, POLL_MS));
  try {
    report = await getJson(page.report ?? "");
    showReport();
  } catch (error) {
    find("#progress span").textContent = /** @type {Error} */ (error).message;
  }
}
