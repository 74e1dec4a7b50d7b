// Rides along on every chess page of a tournament's player, and takes them to each new game.
import { find } from "../../hall/dom.js";
import { openSocket } from "../../hall/socket.js";
import { SOCKET_PATH } from "./bulletin.js";

const { feedKey = "", entry = "", roundsSeen } = find("#tournament-companion").dataset;
let seen = Number(roundsSeen);

/** @param {{ round: number, urls: Record<string, string> }} games */
function goToNewGame({ round, urls }) {
  if (round <= seen) return;
  seen = round;
  if (urls[entry] && urls[entry] !== location.pathname) location.assign(urls[entry]);
}

// A big screen may be framed in the browser of someone who also plays.
if (window.top === window) {
  const options = { path: SOCKET_PATH, query: { key: feedKey, only: "games" } };
  openSocket(options, () => {}).on("games", goToNewGame);
}
