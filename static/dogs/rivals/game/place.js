// Which room of rivals is meant, and how an address says so.
import { linkedPlace } from "../../game/place.js";

/** @import { Place } from "../../protocol.js" */
/** @typedef {{ teamSize?: number, houseLevel?: number }} Settings those that a new room gets */

const CODE_LENGTH = 6;

/**
 * What the page's address names. A number that is missing or malformed is left out.
 * @returns {{ place: Partial<Place>, settings: Settings }}
 */
export function linkedRoom() {
  const query = new URLSearchParams(location.search);
  const number = (/** @type {string} */ key) =>
    Number.parseInt(query.get(key) ?? "", 10) || undefined;
  return {
    place: { ...linkedPlace(), mode: "rivals", game: number("game") },
    settings: { teamSize: number("size"), houseLevel: number("level") },
  };
}

/**
 * It holds the settings, so that the link opens the same room again after that has closed.
 * @param {string} room @param {string} map @param {{ seats: unknown[], houseLevel: number }} teams
 */
export function queryOfRoom(room, map, { seats, houseLevel }) {
  const [size, level] = [seats.length / 2, houseLevel].map(String);
  return `?${new URLSearchParams({ room, map, size, level })}`;
}

/** @param {string} letters */
export function newCode(letters) {
  const numbers = crypto.getRandomValues(new Uint32Array(CODE_LENGTH));
  return Array.from(numbers, (number) => letters[number % letters.length]).join("");
}
