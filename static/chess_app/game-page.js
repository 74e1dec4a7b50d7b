// The game page: joins the player's controls to the game, and keeps it in step with the server.
import { find, pageData } from "../hall/dom.js";
import { wireMuteSwitch } from "../hall/sound.js";
import { announce } from "./announcer.js";
import { BoardInput } from "./board-input.js";
import { server } from "./connection.js";
import { ask, askForPromotion, showResult } from "./dialogs.js";
import { GameView } from "./game-view.js";
import { parseTyped, promotes } from "./moves.js";
import { Play } from "./play.js";
import { SHORT_OF_TIME_MS, showClock } from "./seats.js";
import { describeMove, describePosition } from "./speech.js";
import { after } from "./timeline.js";

const BREATH_MS = 350;
const CLOCK_EVERY_MS = 100;
const POLL_MS = { calm: 10_000, urgent: 1000 };

const otherTabs = new BroadcastChannel("chess");
/** @type {import("./connection.js").GameState} */
const first = pageData("state");

const play = new Play(first, server, {
  changed() {
    // Another tab or device has begun a new game.
    if (play.state.game !== first.game) return location.reload();
    view.render();
    input.refresh();
  },
  acted: () => otherTabs.postMessage("changed"),
  now: () => performance.now(),
  breathe: () => new Promise((resolve) => setTimeout(resolve, BREATH_MS)),
});
const view = new GameView(play);
const input = new BoardInput(view.board, {
  targets: (from) => (view.lookingAt === null ? play.targets(from) : null),
  async move(from, to, dropped) {
    const promoting = promotes(play.fen, from, to);
    const piece = promoting ? await askForPromotion(first.color) : "";
    if (promoting && !piece) return;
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

/** @param {string} selector @param {() => unknown} action */
function onClick(selector, action) {
  const button = find(selector);
  button.addEventListener("click", () => button.ariaDisabled !== "true" && action());
}

const agreesToPractise = async () => play.state.practice || (await ask("#make-practice"));

onClick("#hint", async () => {
  if (!(await agreesToPractise())) return;
  await play.askForHint();
  const move = play.hint && after(play.fen, play.hint.uci).move;
  if (move) remark(play.hint?.whole ? describeMove(move) : `Look at the piece on ${move.from}.`);
});
onClick("#take-back", async () => (await agreesToPractise()) && play.takeBack());
onClick("#resign", async () => (await ask("#give-up")) && play.resign());
onClick("#show-result", () => showResult(play.state));
onClick("#flip", () => view.flip());
onClick("#describe", () => remark(describePosition(view.board.position.fen)));
wireMuteSwitch(find("#mute"));

find("#typing").addEventListener("submit", (event) => {
  event.preventDefault();
  const field = find("#typed", HTMLInputElement);
  if (!play.myTurn) return remark("Wait for Stockfish to move.");
  const uci = parseTyped(play.fen, field.value);
  if (!uci) return remark(`“${field.value}” is not a legal move here.`);
  field.value = "";
  void play.move(uci);
});

let refreshedAtMs = 0;
let warned = false;

function refresh() {
  refreshedAtMs = performance.now();
  void play.refresh();
}

setInterval(() => {
  const { clockMs, trouble, state, stalled } = play;
  showClock(clockMs);
  if (state.ending || document.hidden) return;
  if (!warned && clockMs !== null && clockMs < SHORT_OF_TIME_MS) {
    warned = true;
    announce(`${Math.ceil(clockMs / 1000)} seconds left.`, "hurry");
  }
  // Only the server can say that time is up.
  const pollMs = trouble || clockMs === 0 || stalled ? POLL_MS.urgent : POLL_MS.calm;
  if (performance.now() - refreshedAtMs > pollMs) refresh();
}, CLOCK_EVERY_MS);
otherTabs.addEventListener("message", () => play.catchUp());
document.addEventListener("visibilitychange", refresh);

otherTabs.postMessage("opened");
showClock(play.clockMs);
view.render();
refresh();
