// The way into pawn wars: the classmates who are here, an invitation, and challenges.
import { find, pageData } from "../../hall/dom.js";
import { gettext } from "../../hall/i18n.js";
import { playerId } from "../../hall/identity.js";
import { showMessage } from "../../hall/messages.js";
import { sendOrder } from "../../hall/orders.js";
import { onPress } from "../../hall/taps.js";
import { ChessConnection } from "../live/connection.js";
import { Inbox, showOwnGames } from "../lobby/inbox.js";
import { ensurePlayer } from "../lobby/naming.js";
import { button, entry, guardingMovedRows, nameOf, showRows } from "../lobby/rows.js";

/** @typedef {import("../lobby/rows.js").Person & { playingAt: string | null }} Present */

/** Null for someone who is in no class, and sees everyone. @type {number[] | null} */
const classmates = pageData("classmates");
const connection = new ChessConnection({ lobby: true, inbox: true }, showMessage);
const inbox = new Inbox();

/** @param {string} to `link`, or a player's id. */
async function challenge(to) {
  if (!(await ensurePlayer(connection))) return;
  const fields = { to, variant: "pawnWars", color: "r", seen_player: playerId() };
  const { url } = await sendOrder(find("#person", HTMLFormElement).action, { fields });
  if (to === "link") location.assign(url);
}

/** @param {Present} person */
const isListed = ({ id, isBot }) =>
  !isBot && String(id) !== playerId() && (classmates?.includes(id) ?? true);

/** Someone in a game can be asked too, since children leave games unfinished. @param {Present} person */
function drawPerson(person) {
  const play = button(gettext("Challenge"), () => challenge(String(person.id)), "primary");
  return entry(
    "li",
    nameOf({ ...person, rating: "" }),
    person.playingAt ? gettext("In a game") : "",
    play,
  );
}

/** @param {Present[]} people */
function showPeople(people) {
  guardingMovedRows(() => showRows(find("#people"), people.filter(isListed), drawPerson));
}

/** @param {import("../lobby/inbox.js").InboxState} state */
function showInbox(state) {
  inbox.show(state);
  showOwnGames(state.games);
}

onPress(find("#invite"), () => challenge("link"));
connection.socket.on("lobby", ({ people }) => showPeople(people));
connection.socket.on("inbox", showInbox);
showPeople(pageData("people-here"));
showInbox(inbox.state);
connection.open();
