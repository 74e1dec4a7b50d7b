// The hall name, and the tickets that tie a game's results to the player.
import { find } from "./dom.js";

/** The name to offer in a name field. Empty for a new visitor. */
export function hallName() {
  return find("meta[name=hall-name]", HTMLMetaElement).content;
}

/** For the `X-CSRFToken` header of a POST to a Django view. */
export function csrfToken() {
  return find("meta[name=csrf-token]", HTMLMetaElement).content;
}

/** The hall said no, as to a banned player, and asking again will not help. */
export class TicketRefused extends Error {}

/**
 * Fetch a ticket, good for a minute: get a new one for every join and every reconnection.
 * Any error but `TicketRefused` means that the server cannot be reached for now.
 * @param {string} [name] becomes the hall name; without one, the hall name stays
 * @returns {Promise<string>}
 */
export async function fetchTicket(name = "") {
  const response = await fetch("/hall/ticket", {
    method: "POST",
    headers: { "X-CSRFToken": csrfToken() },
    body: new URLSearchParams({ name }),
  });
  if (response.status >= 500) throw new Error("The hall cannot be reached. Try again shortly.");
  if (!response.ok) {
    const isMessage = response.headers.get("Content-Type")?.startsWith("text/plain");
    throw new TicketRefused(isMessage ? await response.text() : "Please reload the page.");
  }
  const answer = await response.json();
  find("meta[name=hall-name]", HTMLMetaElement).content = answer.name;
  return answer.ticket;
}
