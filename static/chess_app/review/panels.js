// The words and figures beside a review's board.
import { find, make } from "../../hall/dom.js";
import { gettext, interpolate, ngettext } from "../../hall/i18n.js";
import { signsOf } from "../analysis/notes.js";
import { formatEvaluation } from "../board/speech.js";
import { after, numberOf } from "../rules/timeline.js";
import { FAULT_MARKS } from "./report.js";

/**
 * @import { Report } from "./report.js"
 * @import { Position } from "../rules/timeline.js"
 */

const ADVICE = {
  inaccuracy: gettext("An inaccuracy. %(best)s was best."),
  mistake: gettext("A mistake. %(best)s was best."),
  blunder: gettext("A blunder. %(best)s was best."),
};

/** @param {Report} report @param {Position[]} positions @param {number} ply */
export function showComment(report, positions, ply) {
  const { move } = positions[ply];
  const { fault, better } = report.verdicts[ply - 1] ?? {};
  const evaluation = report.evaluations[ply];
  const glyph = fault ? signsOf([FAULT_MARKS[fault]]) : "";
  const title = move ? `${numberOf(move)} ${move.san}${glyph}` : gettext("The start");
  const best = better && after(positions[ply - 1].fen, better).move?.san;
  const advice = fault ? interpolate(ADVICE[fault], { best }).join("") : "";
  const parts = [
    make("strong", { className: fault ?? "" }, title),
    ...(evaluation ? [make("span", { className: "badge" }, formatEvaluation(evaluation))] : []),
    make("span", {}, move ? advice : gettext("Step through the moves, or point at the graph.")),
  ];
  showWords(parts);
}

/** For a move that was not played in the game. @param {Position} position */
export function showTrial({ move }) {
  showWords([
    make("strong", {}, move ? `${numberOf(move)} ${move.san}` : ""),
    make("span", {}, gettext("This was not played in the game.")),
  ]);
}

/** @param {HTMLElement[]} parts */
function showWords(parts) {
  // A screen reader speaks a status each time that it is written, even unchanged.
  if (find("#comment").textContent !== parts.map((part) => part.textContent).join("")) {
    find("#comment").replaceChildren(...parts);
  }
}

/** @param {Report} report */
export function showSummary({ summary, names, done }) {
  const sides = { w: gettext("White"), b: gettext("Black") };
  for (const [column, [side, unnamed]] of Object.entries(sides).entries()) {
    const { accuracy, faults } = summary[side];
    const figures = { ...faults, accuracy: done && accuracy ? `${Math.round(accuracy)}%` : "–" };
    find(`.side-${side} bdi`).textContent = names[side] ?? unnamed;
    for (const [row, figure] of Object.entries(figures)) {
      find(`#${row} td:nth-of-type(${column + 1})`).textContent = String(figure);
    }
  }
}

/** @param {Report} report */
export function showProgress({ evaluations, moves, done, ahead }) {
  const [seen, total] = [evaluations.length, moves.length + 1];
  Object.assign(find("#progress progress"), { max: total, value: seen });
  find("#progress").hidden = done;
  find("#progress span").textContent = ahead
    ? gettext("Waiting for Stockfish: %(ahead)s ahead in the queue", { ahead })
    : ngettext(
        "Stockfish has seen %(seen)s of %(count)s position",
        "Stockfish has seen %(seen)s of %(count)s positions",
        total,
        { seen },
      );
}
