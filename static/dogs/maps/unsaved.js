// Keeps unsaved work in the browser. Each open editor has a key of its own, so none replaces another's.
import { newId } from "../../hall/ids.js";

/** @typedef {{ json: string, seen: number, keptAt: number }} Work */

export class Unsaved {
  #prefix;
  #key;

  /** @param {string} mapId */
  constructor(mapId) {
    this.#prefix = `dogs.map.${mapId}.`;
    this.#key = this.#prefix + newId();
  }

  /** Removes and gives the latest work that differs from what is saved. @param {string} savedJson */
  take(savedJson) {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(this.#prefix));
    /** @type {[string, Work][]} */
    const kept = keys.map((key) => [key, JSON.parse(localStorage.getItem(key) ?? "")]);
    kept.sort(([, one], [, other]) => other.keptAt - one.keptAt);
    const latest = kept.find(([, work]) => work.json !== savedJson)?.[1];
    for (const [key, { json }] of kept) {
      if (json === savedJson || json === latest?.json) localStorage.removeItem(key);
    }
    return latest;
  }

  /** @param {string} json @param {number} seen the number of the edition that it was drawn on */
  keep(json, seen) {
    try {
      localStorage.setItem(this.#key, JSON.stringify({ json, seen, keptAt: Date.now() }));
    } catch {
      // The storage is full. The page still asks before it is left.
    }
  }

  forget() {
    localStorage.removeItem(this.#key);
  }
}
