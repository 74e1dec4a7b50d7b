// What the pages ask the server over HTTP.
import { gettext } from "../hall/i18n.js";
import { fetchTicket, hallName } from "../hall/identity.js";
import { fetchAnswer, Refusal, sendOrder } from "../hall/orders.js";

/** @import { Fame, Own, Place, TownMap } from "./protocol.js" */

/** The same for everyone in a session, so that a proxy sends them to one node. @param {Place} place */
export function affinityOf({ mapId, room, night, mode }) {
  return night ?? `${room ?? ""}/${mode ?? mapId}`;
}

/** The API answers in English, for programs. @param {{ code?: string, message: string }} refusal */
export function explain({ code = "", message }) {
  const explanations = new Map([
    ["huntOver", gettext("The hunt is over.")],
    ["mapNotFound", gettext("This hall does not have that town. Choose another.")],
    ["notInHunt", gettext("This hunt is over, or you are not in its game night.")],
    ["roomClosed", gettext("A moderator has closed this room.")],
    ["roomElsewhere", gettext("This code is in use on another map.")],
    ["sessionFull", gettext("There is no room for another dog here. Try again later.")],
    ["takenOver", gettext("Your dog is in another window now.")],
    ["tooManyRequests", gettext("You have tried too often. Try again in a minute.")],
  ]);
  return explanations.get(code) ?? message;
}

/** @param {string} id @returns {Promise<TownMap>} */
export function fetchMap(id) {
  return fetchAnswer(`/api/v1/maps/${encodeURIComponent(id)}`);
}

/** @returns {Promise<Own>} */
export function fetchOwn() {
  return fetchAnswer("/dogs/data/own");
}

/**
 * @param {{ map: string, dash: boolean, bots: boolean, run: string, room: string }} which
 * @param {AbortSignal} signal
 * @returns {Promise<Fame>}
 */
export function fetchFame({ map, dash, bots, run, room }, signal) {
  const query = new URLSearchParams({ map, dash: String(dash), bots: String(bots), run, room });
  return fetchAnswer(`/dogs/data/fame?${query}`, { signal });
}

/** The maps on which a private room's code is in use. @param {string} code @returns {Promise<string[]>} */
export function fetchRoomMaps(code) {
  return fetchAnswer(`/dogs/data/rooms/${code}`);
}

/** Whether people play rivals under a code. @param {string} code @returns {Promise<boolean>} */
export function fetchIsRivals(code) {
  return fetchAnswer(`/dogs/data/rivals/${code}`);
}

/**
 * Joining twice is harmless: a player who has a dog in that place gets the same one.
 * @param {Place} place @param {object} wishes the request's other fields
 * @returns {Promise<{ authToken: string, playerId: number, mapId?: string }>}
 */
export async function join(place, wishes) {
  const path = `/api/v1/game/join?${new URLSearchParams({ room: affinityOf(place) })}`;
  const send = async () => {
    const ticket = await fetchTicket();
    return sendOrder(path, { json: { userName: hallName(), ticket, ...wishes, ...place } });
  };
  return send().catch((error) => {
    // A ticket lasts a minute, and the network may have been away for longer.
    if (error instanceof Refusal && error.code === "invalidTicket") return send();
    throw error;
  });
}
