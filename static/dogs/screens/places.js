import { find, make } from "../../hall/dom.js";
import { reportField } from "../../hall/forms.js";
import { gettext } from "../../hall/i18n.js";
import { showMessage } from "../../hall/messages.js";
import { Refusal } from "../../hall/orders.js";
import { explain, fetchIsRivals, fetchMap, fetchRoomMaps } from "../api.js";
import { isRoomCode, newRoomCode } from "../game/place.js";
import { Town } from "../game/town.js";
import { Minimap } from "../hud/minimap.js";

/** @import { Place } from "../protocol.js" */

/**
 * A page brings only the drawn towns that its visitor may choose. This adds another to `towns`.
 * @param {string} mapId @param {Town[]} towns @returns {Promise<Town | undefined>}
 */
export async function loadTown(mapId, towns) {
  const known = () => towns.find(({ id }) => id === mapId);
  try {
    const map = known() ? undefined : await fetchMap(mapId);
    if (map && !known()) towns.push(new Town({ ...map, needsRoom: true }));
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
  }
  return known();
}

/**
 * People pass a room on by its code alone, so a code that is in use leads to the town
 * and the mode that it is used in, whichever were picked or linked.
 * @param {Place} place @param {Town[]} towns @returns {Promise<Place>}
 */
export async function followCode(place, towns) {
  const { mapId, room } = place;
  const inUse = room ? await fetchRoomMaps(room) : [];
  if (room && !inUse.length && (await fetchIsRivals(room))) return { ...place, mode: "rivals" };
  const town = inUse.length && !inUse.includes(mapId) && (await loadTown(inUse[0], towns));
  if (!room || !town) return place;
  showMessage(gettext("Room %(room)s plays in %(town)s.", { room, town: town.name }));
  return { mapId: town.id, room };
}

/** The part of a form that picks a town, with previews, and a private room. */
export class PlacePicker {
  #room = find("#room", HTMLInputElement);
  /** @type {Map<Town, HTMLInputElement>} */
  #radios = new Map();
  #towns;
  #onPick;

  /** @param {Town[]} towns @param {() => void} onPick called when another town is picked */
  constructor(towns, onPick) {
    this.town = towns[0];
    this.#towns = towns;
    this.#onPick = onPick;
    this.#offerNewTowns();
  }

  #offerNewTowns() {
    const choices = this.#towns.slice(this.#radios.size).map((town) => {
      const preview = make("canvas", { width: 260, height: 190 });
      new Minimap(preview, town);
      const radio = make("input", { type: "radio", name: "map", checked: town === this.town });
      radio.addEventListener("change", () => this.#pick(town.id));
      this.#radios.set(town, radio);
      return make("label", {}, radio, preview, make("bdi", {}, town.name));
    });
    find("#maps").append(...choices);
  }

  /** Fill in a place, and say what is wrong with it. @param {Partial<Place>} place */
  fill({ mapId = this.town.id, room = "" }) {
    this.#offerNewTowns();
    this.#room.value = room;
    find("#private", HTMLDetailsElement).open = room !== "";
    this.#pick(mapId);
    if (this.town.id !== mapId) showMessage(explain({ code: "mapNotFound", message: "" }));
    this.#checkCode();
  }

  /** Like `readAsTyped`, but it makes up a code for a town that has no public session. */
  read() {
    if (this.town.needsRoom && !this.#code) this.fill({ room: newRoomCode() });
    return this.readAsTyped();
  }

  /** The place that is picked, or nothing if its code is wrong. @returns {Place | undefined} */
  readAsTyped() {
    return this.#checkCode() ? { mapId: this.town.id, room: this.#code || undefined } : undefined;
  }

  get #code() {
    return this.#room.value.trim().toUpperCase();
  }

  #checkCode() {
    const isValid = !this.#code || isRoomCode(this.#code);
    if (!isValid) reportField(this.#room, gettext("A room code has 4 to 32 letters or digits."));
    return isValid;
  }

  /** @param {string} mapId */
  #pick(mapId) {
    for (const [town, radio] of this.#radios) {
      if (town.id !== mapId || town === this.town) continue;
      this.town = town;
      radio.checked = true;
      this.#onPick();
    }
  }
}
