// The dialogs that ask for a position or a game. The server reads and checks what they get.
import { find, make } from "../../hall/dom.js";
import { gettext } from "../../hall/i18n.js";
import { showMessage } from "../../hall/messages.js";
import { Refusal, sendOrder } from "../../hall/orders.js";
import { PositionEditor } from "./position-editor.js";

/**
 * @import { Color } from "chess.js"
 * @import { TreeJson } from "./tree.js"
 * @typedef {{ title: string, tags: Record<string, string>, tree: TreeJson, orientation: Color }} Game
 */

/** @type {PositionEditor | undefined} */
let editor;

/** A legal position, as a game without moves. Null if cancelled. @param {{ fen: string, bottom: Color }} start */
export function askForPosition(start) {
  const game = ask("#set-up", () => editor?.fen ?? "");
  editor ??= new PositionEditor();
  editor.open(start);
  return game;
}

/** One game of a pasted PGN, or a FEN as a game without moves. Null if cancelled. */
export function askForGame() {
  const field = find("#pasted", HTMLTextAreaElement);
  const game = ask("#paste", () => field.value);
  field.select();
  return game;
}

/** @param {string} id @param {() => string} text @returns {Promise<Game | null>} */
function ask(id, text) {
  const dialog = find(id, HTMLDialogElement);
  const problem = find(`${id} [role=alert]`);
  const open = new AbortController();
  const { signal } = open;
  /** @type {Game | null} */
  let chosen = null;
  const clear = () => {
    problem.textContent = "";
    offer([], () => {});
  };
  const read = async () => {
    try {
      const order = { json: { text: text() } };
      const { games, leftOut } = await sendOrder("/chess/board/read", order, { signal });
      /** @param {Game} game */
      const take = (game) => {
        chosen = game;
        dialog.close();
        if (leftOut.length) showMessage(leftOut.join(" "));
      };
      if (games.length > 1) offer(games, take);
      else take(games[0]);
    } catch (error) {
      if (signal.aborted) return;
      if (!(error instanceof Refusal)) throw error;
      problem.textContent = error.message;
    }
  };
  clear();
  dialog.addEventListener("input", clear, { signal });
  find(`${id} .primary`).addEventListener("click", read, { signal });
  dialog.showModal();
  return new Promise((resolve) => {
    const close = () => {
      open.abort();
      resolve(chosen);
    };
    dialog.addEventListener("close", close, { signal });
  });
}

/** @param {Game[]} games @param {(game: Game) => void} take */
function offer(games, take) {
  const choices = find("#pasted-games");
  choices.hidden = !games.length;
  find("#pasted-games ol").replaceChildren(
    ...games.map((game, index) => {
      const title = game.title || gettext("Game %(number)s", { number: index + 1 });
      const button = make("button", { type: "button" }, make("bdi", {}, title));
      button.addEventListener("click", () => take(game));
      return make("li", {}, button);
    }),
  );
  choices.querySelector("button")?.focus();
}
