// What pages keep in the browser belongs to one player, and goes when that player does.
import { find } from "./dom.js";

const OWNER_KEY = "hall.player";

/** Call before any script reads the storage. A visitor keeps theirs on becoming a player. */
export function forgetLastPlayer() {
  const player = find("meta[name=hall-player]", HTMLMetaElement).content;
  for (const storage of [localStorage, sessionStorage]) {
    if ((storage.getItem(OWNER_KEY) ?? player) !== player) storage.clear();
    if (player) storage.setItem(OWNER_KEY, player);
  }
}
