// The dialog that ends a game, with the scoreboard.
import { find, make } from "../../hall/dom.js";
import { gettext, ngettext } from "../../hall/i18n.js";
import { fetchAnswer } from "../../hall/orders.js";
import { guardTaps } from "../../hall/taps.js";
import { pieceIcon } from "../board/pieces.js";
import { opposite } from "../rules/timeline.js";
import { closeDialogs } from "./dialogs.js";

/** @type {Record<string, string>} */
const HEADLINES = {
  win: gettext("You won!"),
  loss: gettext("Stockfish won"),
  draw: gettext("A draw"),
  unfinished: gettext("Game over"),
};

/** @param {import("./server.js").GameState} state */
export async function showResult({ ending, shownEnding, score, practice, color }) {
  if (!ending) return;
  const kings = { win: [color], loss: [opposite(color)] }[ending.outcome] ?? ["w", "b"];
  const unscored = practice ? gettext("Practice: no score") : "";
  find("#result").className = ending.outcome;
  find("#crest").replaceChildren(...kings.map((side) => pieceIcon(side, "k")));
  find("#result-title").textContent = HEADLINES[ending.outcome];
  find("#result-reason").textContent = `${shownEnding}.`;
  find("#result-score").textContent = score
    ? ngettext("%(count)s point", "%(count)s points", score)
    : unscored;
  closeDialogs();
  find("#result", HTMLDialogElement).showModal();
  await fillScoreboard();
}

async function fillScoreboard() {
  /** @type {{ place: number, name: string, score: number, isOwn: boolean }[] | null} */
  const scores = await fetchAnswer("/chess/best-wins.json").catch(() => null);
  const rows = (scores ?? []).map(({ place, name, score, isOwn }) =>
    make(
      "tr",
      { className: isOwn ? "mine" : "" },
      make("td", {}, place),
      make("td", {}, make("bdi", {}, name)),
      make("td", { className: "number" }, score),
    ),
  );
  const note = scores ? gettext("Nobody has won yet.") : gettext("The scoreboard cannot be read.");
  if (!rows.length) rows.push(make("tr", {}, make("td", { colSpan: 3, className: "muted" }, note)));
  find("#scoreboard tbody").replaceChildren(...rows);
  // The dialog is centred, so the rows have moved its buttons.
  guardTaps(find("#result"));
}
