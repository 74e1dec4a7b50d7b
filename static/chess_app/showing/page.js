// The page that follows a teacher's board. On it a pupil answers a question with one move.
import { leavePage } from "../../hall/calls.js";
import { find } from "../../hall/dom.js";
import { gettext } from "../../hall/i18n.js";
import { showMessage } from "../../hall/messages.js";
import { Refusal } from "../../hall/orders.js";
import { openSocket } from "../../hall/socket.js";
import { BoardInput } from "../board/input.js";
import { askForPromotion, closeDialogs } from "../game/dialogs.js";
import { SocketOrders } from "../live/orders.js";
import { moversTargets, promotes } from "../rules/moves.js";
import { turnOf } from "../rules/timeline.js";
import { readTyped } from "../rules/typed-moves.js";
import { SOCKET_PATH } from "./state.js";
import { ClassBoardView } from "./view.js";

/** @import { Square } from "chess.js" */

const { class: classId = "" } = find(".class-board").dataset;
/** Only a pupil's page has it. */
const typing = document.getElementById("typing");
const wasUnderFocus = Boolean(document.getElementById("focus-notice"));
const cameFrom = pageBefore();
const view = new ClassBoardView();
const input = typing && new BoardInput(view.board, { targets, move, cancel() {} });
const socket = openSocket({ path: SOCKET_PATH, query: { class: classId } }, end);
const orders = new SocketOrders(socket);

/** @type {import("./state.js").ClassBoard | null | undefined} */
let shown;
let hasBeenOn = false;
/** The answers that the server has, by question. @type {Record<string, string>} */
let answers = {};
/** @type {{ question: string, uci: string } | undefined} */
let sending;

/** @returns {import("./view.js").Own} */
function ownPart() {
  const question = shown?.question;
  if (!(question && typing)) return { mayAnswer: false, answer: "", isSending: false };
  const stored = Object.hasOwn(answers, question.id) ? answers[question.id] : "";
  const answer = stored || (sending?.question === question.id ? sending.uci : "");
  return { mayAnswer: !answer && !question.isRevealed, answer, isSending: answer !== stored };
}

function draw() {
  const own = ownPart();
  if (shown) view.show(shown, own);
  else if (hasBeenOn) view.showNothing(gettext("The teacher has closed the board."));
  else if (shown === null) {
    const detail = gettext("It appears here as soon as a teacher shows one.");
    view.showNothing(gettext("No board is being shown."), detail);
  }
  input?.refresh();
  if (!typing) return;
  if (!own.mayAnswer && !typing.hidden) {
    closeDialogs();
    if (typing.contains(document.activeElement)) find("#headline").focus({ preventScroll: true });
    find("#typing input", HTMLInputElement).value = "";
  }
  typing.hidden = !own.mayAnswer;
}

/** @param {import("../../hall/socket.js").Ending} ending */
function end({ code, message }) {
  // A focus shuts this page again when the showing is over.
  if (code === "focused") return leavePage(() => location.replace(wasUnderFocus ? cameFrom : "/"));
  shown = null;
  draw();
  view.showNothing(message);
}

function pageBefore() {
  const { origin, pathname, search } = new URL(document.referrer || "/", location.href);
  const isUsable = origin === location.origin && pathname !== location.pathname;
  return isUsable ? origin + pathname + search : "/";
}

/** @param {Square} from */
function targets(from) {
  if (!(shown && ownPart().mayAnswer)) return null;
  return moversTargets(shown.fen, from);
}

/** @param {Square} from @param {Square} to */
async function move(from, to) {
  if (!shown?.question) return;
  const { fen, question } = shown;
  const isPromotion = promotes(fen, from, to);
  const piece = isPromotion ? await askForPromotion(turnOf(fen)) : "";
  if (piece || !isPromotion) await answer(question.id, from + to + piece);
}

/** @param {string} question @param {string} uci */
async function answer(question, uci) {
  if (question !== shown?.question?.id || !ownPart().mayAnswer) return;
  const own = { question, uci };
  sending = own;
  draw();
  try {
    await orders.send("answer", question, uci);
    answers = { ...answers, [question]: uci };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    showMessage(error.message);
  }
  if (sending === own) sending = undefined;
  draw();
}

socket.on("board", (latest) => {
  shown = latest;
  hasBeenOn ||= Boolean(latest);
  draw();
});
socket.on("answers", (latest) => {
  answers = { ...answers, ...latest };
  draw();
});
typing?.addEventListener("submit", () => {
  const typed = find("#typing input", HTMLInputElement).value.trim();
  if (!(shown?.question && typed)) return;
  const { uci, problem } = readTyped(shown.fen, typed);
  if (uci) void answer(shown.question.id, uci);
  else showMessage(problem);
});
document.getElementById("back")?.setAttribute("href", cameFrom);
