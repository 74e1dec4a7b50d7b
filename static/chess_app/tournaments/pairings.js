// The boards of a round, as rows of a table.
import { make } from "../../hall/dom.js";
import { nameOf } from "../../hall/events/drawing.js";
import { gettext, pgettext } from "../../hall/i18n.js";
import { resultText, standingOf } from "./state.js";
import { terms } from "./terms.js";

/** @import { Board, TournamentState } from "./state.js" */

/**
 * @typedef {object} Parts What the organiser has in place of plain text.
 * @property {(id: number, name: string) => Node} [drawPlayer]
 * @property {(board: Board) => Node[]} [drawResult]
 */

/** @param {TournamentState} state @param {number | null} id */
export function playerName(state, id) {
  const entry = standingOf(state, id) ?? state.roster?.find((each) => each.id === id);
  return entry?.name ?? "";
}

/**
 * @param {Board[]} boards @param {TournamentState} state
 * @param {Parts & { mine?: number | null }} [options]
 */
export function boardRows(boards, state, { mine, drawPlayer, drawResult = plainResult } = {}) {
  /** @param {number} id @param {string} color Empty for a bye. */
  const player = (id, color) => {
    const name = playerName(state, id);
    return make("td", {}, color && colorDot(color), drawPlayer?.(id, name) ?? nameOf(name));
  };
  return boards.map((board) => {
    const { number, white, black } = board;
    const rest = black
      ? [make("td", {}, make("div", {}, ...drawResult(board))), player(black, "b")]
      : [
          make("td", {}, terms.isKeizer ? "" : "1"),
          make("td", { className: "muted" }, pgettext("chess", "bye")),
        ];
    return make(
      "tr",
      { className: mine && [white, black].includes(mine) ? "mine" : "" },
      make("th", { scope: "row" }, black ? number : "–"),
      player(white, black ? "w" : ""),
      ...rest,
    );
  });
}

/** @param {string} color `w` or `b` */
export function colorDot(color) {
  const ariaLabel = color === "w" ? gettext("White") : gettext("Black");
  return make("span", { className: `dot ${color}`, role: "img", ariaLabel });
}

/** @param {Board} board @returns {Node[]} */
export function plainResult({ result, url }) {
  const text = result ? resultText(result) : url ? gettext("Watch") : "";
  return [url ? make("a", { href: url }, text) : make("span", {}, text)];
}
