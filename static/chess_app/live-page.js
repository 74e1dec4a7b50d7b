// The page of a game between people: joins its controls and its socket to the game.
import { confirmAction } from "../hall/confirm.js";
import { find, pageData } from "../hall/dom.js";
import { gettext } from "../hall/i18n.js";
import { showMessage } from "../hall/messages.js";
import { onPress } from "../hall/taps.js";
import { showGone } from "./game/dialogs.js";
import { ChessConnection } from "./live/connection.js";
import { LiveGame } from "./live/game.js";
import { LiveView } from "./live/view.js";
import { Inbox } from "./lobby/inbox.js";
import { opposite } from "./rules/timeline.js";

const TICK_MS = 100;
/** A little more than the server waits for a move that may be on its way. */
const CALL_FLAG_AFTER_MS = 450;

const { game: key, side } = find("#table").dataset;
const color = side === "w" || side === "b" ? side : null;

const connection = new ChessConnection({ game: key }, leave);
const game = new LiveGame(pageData("state"), color, {
  order: (event, ...values) => connection.order(event, ...values),
  changed: () => view.render(),
  refused: showMessage,
  now: () => performance.now(),
});
const view = new LiveView(game);
const inbox = new Inbox((challenge) => !challenge.isRematch || !color);
let hasCalledFlag = false;

/** @param {string} reason */
function leave(reason) {
  find("#gone-reason").textContent = reason;
  showGone(true);
}

/** Nothing distracts a player, or takes them elsewhere, until their game is over. */
function followInboxWhenFree() {
  if (connection.follows.inbox || (color && !game.isOver)) return;
  connection.follows.inbox = true;
  void game.order("followInbox");
}

/** @param {string} id @param {() => unknown} action */
function onOrder(id, action) {
  onPress(find(id), () => find(id).ariaDisabled === "true" || action());
}

const opponent = () => ({ name: game.state.seats[opposite(color ?? "w")].name });

onOrder("#take-back", () => game.answer("takeback", true));
onOrder("#draw", () => game.answer("draw", true));
onOrder("#rematch", () => game.order("rematch", true));
onOrder("#abort", async () => {
  const question = gettext("Abort your game against %(name)s?", opponent());
  if (await confirmAction({ question, action: gettext("Yes, abort") })) await game.order("abort");
});
onOrder("#resign", async () => {
  const question = gettext("Resign your game against %(name)s?", opponent());
  if (await confirmAction({ question, action: gettext("Yes, resign") })) await game.order("resign");
});

connection.socket.on("game", (state) => {
  hasCalledFlag = false;
  game.accept(state);
  followInboxWhenFree();
});
connection.socket.on("inbox", (state) => inbox.show(state));
connection.socket.on("gone", () => leave(gettext("This game has been deleted.")));

setInterval(() => {
  view.tick();
  if (!color || hasCalledFlag || game.overdueMs < CALL_FLAG_AFTER_MS) return;
  hasCalledFlag = true;
  void game.order("flag");
}, TICK_MS);
view.render();
connection.open();
