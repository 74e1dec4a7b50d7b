// The REST API, as far as the pages use it.
import { fetchTicket } from "../hall/identity.js";
import { Town } from "./game/town.js";

/** @import { DogRecord } from "./protocol.js" */
/** @typedef {{ mapId: string, room?: string, night?: string }} Place which session is meant */

/** The server's own word on why not. Any other error means that it cannot be reached. */
export class Refusal extends Error {
  /** @param {{ code: string, message: string }} answer */
  constructor({ code, message }) {
    super(message);
    this.code = code;
  }
}

/** @param {string} path @param {RequestInit} [options] */
async function call(path, options) {
  const response = await fetch(`/api/v1/${path}`, options);
  const answer = await response.json();
  if (!response.ok) throw new Refusal(answer);
  return answer;
}

/** The same for everyone in a session, so that a proxy sends them to one node. @param {Place} place */
export function affinityOf({ mapId, room, night }) {
  return night ?? `${room?.toUpperCase() ?? ""}/${mapId}`;
}

/** @returns {Promise<Town[]>} */
export async function fetchTowns() {
  /** @type {{ id: string }[]} */
  const maps = await call("maps");
  return Promise.all(
    maps.map(async ({ id }) => new Town(await call(`maps/${encodeURIComponent(id)}`))),
  );
}

/** @returns {Promise<DogRecord[]>} */
export function fetchRecords() {
  return call("game/records");
}

/** @param {string} userName @param {Place} place @returns {Promise<string>} the dog's token */
export async function join(userName, place) {
  const ticket = await fetchTicket(place.night ? "" : userName);
  const { authToken } = await call(
    `game/join?${new URLSearchParams({ room: affinityOf(place) })}`,
    {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify({ userName, ticket, ...place }),
    },
  );
  return authToken;
}
