// The lobby: who is here, open challenges and games to watch, beside the form for a challenge.
import { find, make, pageData } from "../hall/dom.js";
import { reportField } from "../hall/forms.js";
import { gettext } from "../hall/i18n.js";
import { playerId } from "../hall/identity.js";
import { showMessage } from "../hall/messages.js";
import { Refusal, sendOrder } from "../hall/orders.js";
import { onPress } from "../hall/taps.js";
import { ChessConnection } from "./live/connection.js";
import { answerChallenge, Inbox, showOwnGames } from "./lobby/inbox.js";
import { ensurePlayer } from "./lobby/naming.js";
import { button, entry, guardingMovedRows, link, nameOf, showRows } from "./lobby/rows.js";
import { TermsForm } from "./lobby/terms-form.js";

/** @import { GameLink, Person } from "./lobby/rows.js" */
/** @import { Challenge } from "./lobby/inbox.js" */

const connection = new ChessConnection({ lobby: true, inbox: true }, showMessage);
const form = new TermsForm();
const inbox = new Inbox();

/** @param {string} to `anyone`, `link`, or a player's id. */
async function challenge(to) {
  if (!form.element.reportValidity() || !(await ensurePlayer(connection))) return;
  const fields = { ...form.fields(), to, seen_player: playerId() };
  try {
    const { url } = await sendOrder(form.element.action, { fields });
    if (to === "link") location.assign(url);
  } catch (error) {
    if (!(error instanceof Refusal) || error.code !== "badFen") throw error;
    reportField(find("[name=fen]", HTMLInputElement), error.message);
  }
}

/** @param {Challenge} seek */
function drawSeek({ url, person, terms }) {
  const accept = async () => (await ensurePlayer(connection)) && answerChallenge(url, "accept");
  return entry(
    "li",
    person ? nameOf(person) : [],
    terms,
    button(gettext("Accept"), accept, "small primary"),
  );
}

/** @param {Person & { playingAt: string | null }} person */
function drawPerson(person) {
  const watch = person.playingAt && !person.isBot && link(gettext("Watch"), person.playingAt);
  const control = watch || button(gettext("Challenge"), () => challenge(String(person.id)));
  return entry("li", nameOf(person), person.playingAt ? gettext("In a game") : "", control);
}

/** @param {GameLink} game */
function drawGame({ url, pairing, terms }) {
  return entry("li", [make("bdi", {}, pairing)], terms, link(gettext("Watch"), url));
}

/** @param {{ people: (Person & { playingAt: string | null })[], seeks: Challenge[], games: GameLink[] }} lobby */
function showLobby({ people, seeks, games }) {
  const isOther = (/** @type {Person | null} */ person) => String(person?.id) !== playerId();
  guardingMovedRows(() => {
    showRows(
      find("#seeks"),
      seeks.filter(({ person }) => isOther(person)),
      drawSeek,
    );
    showRows(find("#people"), people.filter(isOther), drawPerson);
    showRows(find("#games"), games, drawGame);
  });
}

/** @param {import("./lobby/inbox.js").InboxState} state */
function showInbox(state) {
  inbox.show(state);
  showOwnGames(state.games);
}

onPress(find("#seek"), () => challenge("anyone"));
onPress(find("#invite"), () => challenge("link"));
connection.socket.on("lobby", showLobby);
connection.socket.on("inbox", showInbox);
showLobby(pageData("lobby-state"));
showInbox(inbox.state);
connection.open();
