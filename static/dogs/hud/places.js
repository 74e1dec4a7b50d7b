import { find, make } from "../../hall/dom.js";
import { Minimap } from "./minimap.js";

/** @import { Place } from "../api.js" */
/** @import { Town } from "../game/town.js" */

/** The session that the page's address names, if any. @returns {Partial<Place>} */
export function placeInAddress() {
  const query = new URLSearchParams(location.search);
  const [mapId, room, night] = ["map", "room", "night"].map((key) => query.get(key) || undefined);
  return { mapId, room, night };
}

/** @param {Place} place */
export function queryOf({ mapId, room }) {
  return `?${new URLSearchParams(room ? { map: mapId, room } : { map: mapId })}`;
}

/** The part of a form that picks a map, with previews, and a private room. */
export class PlacePicker {
  #room = find("#room", HTMLInputElement);

  /** @param {Town[]} towns @param {(town: Town) => void} onPick */
  constructor(towns, onPick) {
    const { mapId, room = "" } = placeInAddress();
    this.town = towns.find(({ id }) => id === mapId) ?? towns[0];
    this.#room.value = room;
    find("#private", HTMLDetailsElement).open = room !== "";
    const choices = towns.map((town) => {
      const preview = make("canvas", { width: 260, height: 190 });
      new Minimap(preview, town);
      const radio = make("input", { type: "radio", name: "map", checked: town === this.town });
      radio.addEventListener("change", () => {
        this.town = town;
        onPick(town);
      });
      return make("label", {}, radio, preview, make("bdi", {}, town.name));
    });
    find("#maps").replaceChildren(...choices);
  }

  /** @returns {Place} */
  get place() {
    return { mapId: this.town.id, room: this.#room.value.toUpperCase() || undefined };
  }
}
