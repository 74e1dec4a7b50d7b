// The game page's dialogs.
import { find, make } from "../hall/dom.js";
import { getJson } from "./connection.js";
import { pieceIcon } from "./pieces.js";
import { opposite } from "./timeline.js";

const SCOREBOARD_ROWS = 5;
/** @type {Record<string, string>} */
const HEADLINES = {
  win: "You won!",
  loss: "Stockfish won",
  draw: "A draw",
  unfinished: "Game over",
};

/**
 * The value of the button that closed a dialog, which is empty if it was cancelled.
 * @param {string} selector
 * @returns {Promise<string>}
 */
export function ask(selector) {
  const dialog = find(selector, HTMLDialogElement);
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => resolve(dialog.returnValue), { once: true });
  });
}

export function closeDialogs() {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
}

/** @param {string} color */
export function askForPromotion(color) {
  for (const button of find(".promotions").querySelectorAll("button")) {
    button.replaceChildren(pieceIcon(color, button.value), button.textContent ?? "");
  }
  return ask("#promotion");
}

/** @param {import("./connection.js").GameState} state */
export async function showResult({ ending, score, practice, name, color, level }) {
  if (!ending) return;
  const kings = { win: [color], loss: [opposite(color)] }[ending.outcome] ?? ["w", "b"];
  find("#result").className = ending.outcome;
  find("#crest").replaceChildren(...kings.map((side) => pieceIcon(side, "k")));
  find("#result-title").textContent = HEADLINES[ending.outcome];
  find("#result-reason").textContent = `${ending.text}.`;
  find("#result-score").textContent = score
    ? `${score} points`
    : practice
      ? "Practice: no score"
      : "";
  const again = document.querySelector("#play-again");
  if (again instanceof HTMLAnchorElement) again.search = `level=${level}&color=${color}`;
  closeDialogs();
  find("#result", HTMLDialogElement).showModal();
  await fillScoreboard(name);
}

/** @param {string} name */
async function fillScoreboard(name) {
  /** @type {{ winner: string, score: number }[] | null} */
  const scores = await getJson("/scoreboard?count=100").catch(() => null);
  const rows = (scores ?? []).flatMap(({ winner, score }, index) => {
    if (index >= SCOREBOARD_ROWS && winner !== name) return [];
    return make(
      "tr",
      { className: winner === name ? "mine" : "" },
      make("td", {}, index + 1),
      make("td", {}, make("bdi", {}, winner)),
      make("td", { className: "number" }, score),
    );
  });
  const excuse = scores ? "Nobody has won yet." : "The scoreboard cannot be reached.";
  if (!rows.length)
    rows.push(make("tr", {}, make("td", { colSpan: 3, className: "muted" }, excuse)));
  find("#scoreboard tbody").replaceChildren(...rows);
}
