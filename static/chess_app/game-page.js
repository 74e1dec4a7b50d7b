// The game page: joins the player's controls to the game.
import { find, pageData } from "../hall/dom.js";
import { gettext } from "../hall/i18n.js";
import { showMessage } from "../hall/messages.js";
import { wireMuteSwitch } from "../hall/sound.js";
import { onPress } from "../hall/taps.js";
import { BoardInput } from "./board/input.js";
import { describeMove, describePosition } from "./board/speech.js";
import { askForPromotion, confirmPractice, confirmResignation } from "./game/dialogs.js";
import { Play } from "./game/play.js";
import { showResult } from "./game/result.js";
import { server } from "./game/server.js";
import { keepInStep, tellOtherTabs } from "./game/sync.js";
import { GameView } from "./game/view.js";
import { promotes } from "./rules/moves.js";
import { after } from "./rules/timeline.js";
import { parseTyped } from "./rules/typed-moves.js";

const PAUSE_MS = 350;

/** @type {import("./game/server.js").GameState} */
const first = pageData("state");

const play = new Play(first, server, {
  changed() {
    // Another tab or device has begun a new game.
    if (play.state.game !== first.game) return location.reload();
    view.render();
    input.refresh();
  },
  acted: tellOtherTabs,
  refused: showMessage,
  now: () => performance.now(),
  pause: () => new Promise((resolve) => setTimeout(resolve, PAUSE_MS)),
});
const view = new GameView(play);
const input = new BoardInput(view.board, {
  targets: (from) => (view.lookingAt === null ? play.targets(from) : null),
  async move(from, to, dropped) {
    const { fen, lastOwnMove } = play;
    const promoting = promotes(fen, from, to);
    const piece = promoting ? await askForPromotion(first.color) : "";
    // The player may have moved in another tab while the dialog was open.
    if (promoting && (!piece || lastOwnMove !== play.lastOwnMove)) return;
    view.dropped = dropped && !promoting;
    await play.move(from + to + piece);
  },
  cancel() {
    if (view.lookingAt !== null) view.lookAt(play.positions.length - 1);
    play.setPremove(null);
  },
});

/** @param {string} words */
function remark(words) {
  find("#remark").textContent = words;
}

const agreesToPractise = async () => play.state.practice || (await confirmPractice());

onPress(find("#hint"), async () => {
  if (!play.myTurn || !(await agreesToPractise())) return;
  await play.askForHint();
  const move = play.hint && after(play.fen, play.hint.uci).move;
  if (!move) return;
  const piece = gettext("Look at the piece on %(square)s.", { square: move.from });
  remark(play.hint?.whole ? describeMove(move) : piece);
});
onPress(find("#take-back"), async () => {
  const seen = play.lastOwnMove;
  if (seen && (await agreesToPractise())) await play.takeBack(seen);
});
onPress(find("#resign"), async () => (await confirmResignation(play.state)) && play.resign());
onPress(find("#show-result"), () => void showResult(play.state));
find("#flip").addEventListener("click", () => view.flip());
find("#describe").addEventListener("click", () =>
  remark(describePosition(view.board.position.fen)),
);
wireMuteSwitch(find("#mute"));

find("#typing").addEventListener("submit", (event) => {
  event.preventDefault();
  const field = find("#typed", HTMLInputElement);
  const typed = field.value.trim();
  if (!typed) return;
  if (!play.myTurn) return remark(gettext("Wait for Stockfish to move."));
  const moves = parseTyped(play.fen, typed);
  if (!moves.length) return remark(gettext("“%(typed)s” is not a legal move here.", { typed }));
  if (moves.length > 1) {
    const either = new Intl.ListFormat(document.documentElement.lang, { type: "disjunction" });
    const choices = either.format(moves.map(({ san }) => san));
    return remark(gettext("Which one do you mean: %(choices)s?", { choices }));
  }
  field.value = "";
  void play.move(moves[0].lan);
});

view.render();
keepInStep(play);
