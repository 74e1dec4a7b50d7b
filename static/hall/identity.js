// Who is playing, and the tickets that tie a game's results to them.
import { find } from "./dom.js";
import { Refusal, sendOrder } from "./orders.js";
import { noteNamed } from "./person.js";

export { csrfToken } from "./dom.js";

/** The player's name. Empty for a new visitor. */
export function hallName() {
  return find("meta[name=hall-name]", HTMLMetaElement).content;
}

/** The player's id, on a page with `hall/player.html`. Empty for a new visitor. */
export function playerId() {
  return seenPlayerFields()[0]?.value ?? "";
}

/** The field of `hall/player.html`, as long as the visitor has no name. */
export function nameField() {
  const field = document.querySelector(".player input:not([type=hidden])");
  return field instanceof HTMLInputElement ? field : null;
}

/** The hall said no, as to a banned player, and asking again will not help. */
export class TicketRefused extends Refusal {
  /**
   * @param {string} [message]
   * @param {string} [code] `badName` belongs beside `nameField()`
   * @param {number} [status]
   */
  constructor(message = "", code = "forbidden", status = 403) {
    super(code, message, status);
  }
}

/**
 * Fetch a ticket, good for a minute: get a new one for every join and every reconnection.
 * It waits out a lost network. After any error but `TicketRefused`, asking again may help.
 * @param {string} [name] becomes the hall name. Left out, it is what a new visitor has typed
 * @returns {Promise<string>}
 */
export async function fetchTicket(name = nameField()?.value ?? "") {
  // A player who is in two nights gets the ticket for the stage that this page was opened for.
  const night = new URLSearchParams(location.search).get("night") ?? "";
  const fields = { name, night, ...(seenPlayerFields().length > 0 && { seen_player: playerId() }) };
  const answer = await sendOrder("/hall/ticket", { fields }).catch((error) => {
    const isFinal = error instanceof Refusal && error.status < 500;
    throw isFinal ? new TicketRefused(error.message, error.code, error.status) : error;
  });
  showPlayer(answer.name, answer.player);
  return answer.ticket;
}

/**
 * Turn the name field into "Playing as Anna".
 * @param {string} name
 * @param {number} id
 */
function showPlayer(name, id) {
  find("meta[name=hall-name]", HTMLMetaElement).content = name;
  noteNamed(id);
  for (const field of seenPlayerFields()) field.value = String(id);
  nameField()?.remove();
  for (const line of document.querySelectorAll(".player .playing-as")) {
    line.removeAttribute("hidden");
    line.querySelector("bdi")?.replaceChildren(name);
  }
}

function seenPlayerFields() {
  return /** @type {NodeListOf<HTMLInputElement>} */ (document.getElementsByName("seen_player"));
}
