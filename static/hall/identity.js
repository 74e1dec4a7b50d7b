// Who is playing, and the tickets that tie a game's results to them.
import { find } from "./dom.js";
import { gettext } from "./i18n.js";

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

/** For the `X-CSRFToken` header of a POST to a Django view. */
export function csrfToken() {
  return find("meta[name=csrf-token]", HTMLMetaElement).content;
}

/** The hall said no, as to a banned player, and asking again will not help. */
export class TicketRefused extends Error {
  /**
   * @param {string} [message]
   * @param {string} [code] `badName` belongs beside `nameField()`
   */
  constructor(message, code = "forbidden") {
    super(message);
    this.code = code;
  }
}

/**
 * Fetch a ticket, good for a minute: get a new one for every join and every reconnection.
 * Any error but `TicketRefused` means that the server cannot be reached for now.
 * @param {string} [name] becomes the hall name. Left out, it is what a new visitor has typed
 * @returns {Promise<string>}
 */
export async function fetchTicket(name = nameField()?.value ?? "") {
  // A player who is in two nights gets the ticket for the stage that this page was opened for.
  const night = new URLSearchParams(location.search).get("night") ?? "";
  const body = new URLSearchParams({ name, night });
  if (seenPlayerFields().length) body.set("seen_player", playerId());
  const response = await fetch("/hall/ticket", {
    method: "POST",
    headers: { "X-CSRFToken": csrfToken(), Accept: "application/problem+json, */*;q=0.5" },
    body,
  });
  if (response.status >= 500) {
    throw new Error(gettext("The hall cannot be reached. Try again shortly."));
  }
  if (!response.ok) {
    const isProblem = response.headers.get("Content-Type") === "application/problem+json";
    if (isProblem) {
      const { detail, code } = await response.json();
      throw new TicketRefused(detail, code);
    }
    // Django's CSRF check has failed, as it does after a login in another tab.
    throw new TicketRefused(gettext("Please reload the page."));
  }
  const answer = await response.json();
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
