// The boards of a round, as rows of a table.
import { make } from "../../hall/dom.js";
import { gettext, pgettext } from "../../hall/i18n.js";
import { resultText, standingOf } from "./bulletin.js";
import { nameOf } from "./drawing.js";

/** @import { Board, Bulletin } from "./bulletin.js" */

/**
 * @typedef {object} Parts What the organiser has in place of plain text.
 * @property {(id: number, name: string) => Node} [drawPlayer]
 * @property {(board: Board) => Node[]} [drawResult]
 */

/** @param {Bulletin} bulletin @param {number | null} id */
export function playerName(bulletin, id) {
  const entry = standingOf(bulletin, id) ?? bulletin.unlisted.find((each) => each.id === id);
  return entry?.name ?? "";
}

/**
 * @param {Board[]} boards @param {Bulletin} bulletin
 * @param {Parts & { mine?: number | null }} [options]
 */
export function boardRows(boards, bulletin, { mine, drawPlayer, drawResult = plainResult } = {}) {
  /** @param {number} id */
  const player = (id) => {
    const name = playerName(bulletin, id);
    return make("td", {}, drawPlayer?.(id, name) ?? nameOf(name));
  };
  return boards.map((board) => {
    const { number, white, black } = board;
    const rest = black
      ? [make("td", {}, make("div", {}, ...drawResult(board))), player(black)]
      : [make("td", {}, "1"), make("td", { className: "muted" }, pgettext("chess", "bye"))];
    return make(
      "tr",
      { className: mine && [white, black].includes(mine) ? "mine" : "" },
      make("th", { scope: "row" }, black ? number : "–"),
      player(white),
      ...rest,
    );
  });
}

/** @param {Board} board @returns {Node[]} */
export function plainResult({ result, url }) {
  const text = result ? resultText(result) : url ? gettext("Watch") : "";
  return [url ? make("a", { href: url }, text) : make("span", {}, text)];
}
