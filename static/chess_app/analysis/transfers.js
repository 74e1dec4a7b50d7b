// Positions and games that come onto the board or leave it. The server reads and writes all PGN.
import { find, make } from "../../hall/dom.js";
import { gettext } from "../../hall/i18n.js";
import { showMessage } from "../../hall/messages.js";
import { sendOrder } from "../../hall/orders.js";
import { onPress } from "../../hall/taps.js";
import { askForGame, askForPosition } from "./dialogs.js";

/** @import { Analysis } from "./analysis.js" */

/** @param {Analysis} analysis */
export function wireTransfers(analysis) {
  onPress(find("#open-set-up"), async () => {
    const game = await askForPosition(analysis.shown);
    if (game) analysis.replace(game.tree);
  });
  onPress(find("#open-paste"), async () => {
    const game = await askForGame();
    if (!game) return;
    analysis.replace(game.tree, game.tags);
    if (game.orientation !== analysis.board.bottom) analysis.flip();
  });
  onPress(find("#copy-fen"), () => {
    find("#fen", HTMLInputElement).select();
    // `navigator.clipboard` exists only in a secure context, which a LAN's plain HTTP is not.
    const isCopied = document.execCommand("copy");
    showMessage(isCopied ? gettext("The FEN is copied.") : gettext("Copy the selected FEN."));
    if (isCopied) find("#copy-fen").focus();
  });
  analysis.addEventListener("show", () => {
    find("#fen", HTMLInputElement).value = analysis.shown.fen;
  });
  onPress(find("#download"), async () => {
    const { tree, tags } = analysis;
    const pgn = await sendOrder("/chess/board/write", { json: { tree, tags } });
    const href = URL.createObjectURL(new Blob([pgn], { type: "application/x-chess-pgn" }));
    make("a", { href, download: "gamehall.pgn" }).click();
    URL.revokeObjectURL(href);
  });
}
