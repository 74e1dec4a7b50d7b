// An open challenge's own page, on which its challenger waits and its opponent answers.
import { find } from "../hall/dom.js";
import { showMessage } from "../hall/messages.js";
import { Refusal } from "../hall/orders.js";
import { onPress } from "../hall/taps.js";
import { ChessConnection } from "./live/connection.js";
import { answerChallenge, Inbox } from "./lobby/inbox.js";
import { ensurePlayer } from "./lobby/naming.js";

const form = find("#challenge", HTMLFormElement);
const { url = "", lobbyUrl = "" } = form.dataset;
const connection = new ChessConnection({ inbox: true }, showMessage);
const inbox = new Inbox((challenge) => challenge.url !== url);
let isAnswering = false;

/** @param {"accept" | "decline" | "cancel"} answer */
async function give(answer) {
  if (!(await ensurePlayer(connection))) return;
  isAnswering = true;
  try {
    await answerChallenge(url, answer);
    if (answer !== "accept") location.replace(lobbyUrl);
  } catch (error) {
    isAnswering = false;
    if (!(error instanceof Refusal) || error.code !== "challengeClosed") throw error;
    location.reload();
  }
}

/** @param {import("./lobby/inbox.js").InboxState} state */
function isOpenIn({ incoming, outgoing }) {
  return [...incoming, ...outgoing].some((one) => one.url === url && !one.isDeclined);
}

for (const answer of /** @type {const} */ (["accept", "decline", "cancel"])) {
  const control = document.getElementById(answer);
  if (control) onPress(control, () => give(answer));
}
form.addEventListener("submit", (event) => event.preventDefault());
connection.socket.on("inbox", (state) => {
  // The server then says what has become of it, or leads to its game.
  if (isOpenIn(inbox.state) && !isOpenIn(state) && !isAnswering) location.reload();
  else inbox.show(state);
});
connection.open();
