// Which session is meant, and how an address says so.

/** @import { Place } from "../protocol.js" */

/** @param {string} code */
export const isRoomCode = (code) => /^[A-Z0-9]{4,32}$/.test(code);

/** Without vowels, so that it spells no word. */
export function newRoomCode() {
  const letters = "BCDFGHJKLMNPQRSTVWXZ";
  const draws = [...crypto.getRandomValues(new Uint16Array(6))];
  return draws.map((draw) => letters[draw % letters.length]).join("");
}

/** @param {{ mapId: string, room: string }} facts as the server sends them @returns {Place} */
export const placeOf = ({ mapId, room }) => ({ mapId, room: room || undefined });

/** The session that the page's address names, or as much of it as it does. @returns {Partial<Place>} */
export function linkedPlace() {
  const query = new URLSearchParams(location.search);
  const [mapId, room, night] = ["map", "room", "night"].map((key) => query.get(key) || undefined);
  return { mapId, room: room?.toUpperCase(), night };
}

/** Whether a link may lead to a place. One that names none leads anywhere. */
export function leadsTo(/** @type {Partial<Place>} */ link, /** @type {Place} */ place) {
  if (!link.mapId && !link.room) return true;
  return link.room === place.room && (link.mapId ?? place.mapId) === place.mapId;
}

/** @param {Place} place */
export function queryOf({ mapId, room }) {
  return `?${new URLSearchParams(room ? { map: mapId, room } : { map: mapId })}`;
}
