// The game page: joins the player's controls to the game.
import { find, pageData } from "../hall/dom.js";
import { gettext } from "../hall/i18n.js";
import { showMessage } from "../hall/messages.js";
import { onPress } from "../hall/taps.js";
import { describeMove } from "./board/speech.js";
import { confirmPractice, confirmResignation } from "./game/dialogs.js";
import { Play } from "./game/play.js";
import { showResult } from "./game/result.js";
import { server } from "./game/server.js";
import { keepInStep, tellOtherTabs } from "./game/sync.js";
import { remark } from "./game/table.js";
import { GameView } from "./game/view.js";
import { after } from "./rules/timeline.js";

const PAUSE_MS = 350;

/** @type {import("./game/server.js").GameState} */
const first = pageData("state");

const play = new Play(first, server, {
  changed() {
    // Another tab or device has begun a new game.
    if (play.state.game !== first.game) return location.reload();
    view.render();
  },
  acted: tellOtherTabs,
  refused: showMessage,
  now: () => performance.now(),
  pause: () => new Promise((resolve) => setTimeout(resolve, PAUSE_MS)),
});
const view = new GameView(play);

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

view.render();
keepInStep(play);
