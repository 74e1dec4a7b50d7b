// What pages keep in the browser belongs to one player, and goes when that player does. Work that
// the hall does not have yet goes to the hall first: whichever page loads next sends it.
import { find } from "./dom.js";

const OWNER_KEY = "hall.player";
const UNSENT = "hall.unsent.";
const SEND_TIMEOUT_MS = 10_000;

/**
 * A form for the hall. It may arrive twice, and under anyone's login, so it must name its owner.
 * @typedef {{ url: string, fields: Record<string, string> }} Unsent
 */

/** Call before any script reads the storage. A visitor keeps theirs on becoming a player. */
export function forgetLastPlayer() {
  const player = find("meta[name=hall-player]", HTMLMetaElement).content;
  for (const storage of [localStorage, sessionStorage]) {
    if ((storage.getItem(OWNER_KEY) ?? player) !== player) {
      for (const key of Object.keys(storage)) if (!key.startsWith(UNSENT)) storage.removeItem(key);
    }
    if (player) storage.setItem(OWNER_KEY, player);
  }
}

/** Replaces what has the same `id`. Throws if the storage is full. @param {string} id @param {Unsent} form */
export function keepUnsent(id, form) {
  localStorage.setItem(UNSENT + id, JSON.stringify(form));
}

/** Call when the hall has `form`. A newer one of that `id` stays. @param {string} id @param {Unsent} form */
export function forgetUnsent(id, form) {
  const key = UNSENT + id;
  if (localStorage.getItem(key) === JSON.stringify(form)) localStorage.removeItem(key);
}

/** After any failure it stays for the next page, unless its owner is deleted. @param {string} key */
async function sendLeftOver(key) {
  /** @type {Unsent} */
  const form = JSON.parse(localStorage.getItem(key) ?? "");
  const response = await fetch(form.url, {
    method: "POST",
    headers: { Accept: "application/problem+json" },
    body: new URLSearchParams(form.fields),
    signal: AbortSignal.timeout(SEND_TIMEOUT_MS),
  });
  if (response.ok || (await response.json()).code === "ownerGone") {
    forgetUnsent(key.slice(UNSENT.length), form);
  }
}

const leftOvers = Object.entries(localStorage).filter(([key]) => key.startsWith(UNSENT));

/** Settles when this page has tried to send all that earlier pages left. */
export const leftOversSent = Promise.allSettled(leftOvers.map(([key]) => sendLeftOver(key)));

/** What earlier pages left, and the hall has not taken from this one either. @returns {Promise<{ id: string, form: Unsent }[]>} */
export async function stillUnsent() {
  await leftOversSent;
  return leftOvers
    .filter(([key, text]) => localStorage.getItem(key) === text)
    .map(([key, text]) => ({ id: key.slice(UNSENT.length), form: JSON.parse(text) }));
}
