import { clockText, find, make } from "hall/dom.js";
import { gettext, ngettext } from "hall/i18n.js";
import { fetchTicket, playerId } from "hall/identity.js";
import { ReconnectingSocket } from "hall/socket.js";

/**
 * @typedef {{ number: number, letters: string, odd_tile: number, finders: number[] }} Puzzle
 * @typedef {{ id: number, name: string, score: number }} Standing
 */

const query = new URLSearchParams(location.search);
const [start, game, tiles] = [find("#start"), find("#game"), find("#tiles")];
let endsAt = 0;

const connection = new ReconnectingSocket({
  path: "/odd-one/socket.io/",
  onLiveChange: (isLive) => tiles.toggleAttribute("inert", !isLive),
  onEnd({ message }) {
    find("#ending").textContent = message;
    [start.hidden, game.hidden] = [false, true];
  },
});

function join() {
  const auth = async () => (query.has("watch") ? {} : { ticket: await fetchTicket() });
  connection.open({ query: { room: query.get("night") ?? "public" }, auth });
}

/** @param {Puzzle} puzzle @param {number} tile */
function pick(puzzle, tile) {
  // The puzzle's number goes along, so that a late tap cannot count against the next one.
  connection.socket.emit("pick", puzzle.number, tile, (/** @type {any} */ answer) => {
    if (answer?.code === "wrongTile") tiles.classList.add("frozen");
  });
}

/** @param {Puzzle | null} puzzle */
function showTiles(puzzle) {
  const key = `${puzzle?.number} ${puzzle?.letters}`;
  if (tiles.dataset.key === key) return;
  tiles.dataset.key = key;
  const hadFocus = tiles.contains(document.activeElement);
  const buttons = [...(puzzle?.letters ?? "")].map((letter, tile) =>
    make("button", { onclick: () => puzzle && pick(puzzle, tile) }, letter),
  );
  tiles.style.setProperty("--side", String(Math.sqrt(buttons.length)));
  tiles.replaceChildren(...buttons);
  if (hadFocus) buttons[0]?.focus();
}

/** @param {{ puzzle: Puzzle | null, leftMs: number, standings: Standing[] }} state */
function show({ puzzle, leftMs, standings }) {
  [start.hidden, game.hidden] = [true, false];
  endsAt = performance.now() + leftMs;
  showTiles(puzzle);
  const me = Number(playerId());
  const hasFound = puzzle?.finders.includes(me) ?? false;
  if (puzzle) tiles.children[puzzle.odd_tile].classList.toggle("primary", hasFound);

  let status = puzzle ? gettext("Find the odd one!") : gettext("Get ready…");
  if (puzzle?.finders.length) status = hasFound ? gettext("Found it!") : gettext("Hurry!");
  find("#status").textContent = status;
  const rows = standings.map(({ id, name, score }) => {
    const points = ngettext("%(count)s point", "%(count)s points", score);
    const properties = { className: id === me ? "mine" : "" };
    return make("li", properties, make("bdi", {}, name), make("span", {}, points));
  });
  find("#standings").replaceChildren(...rows);
}

connection.socket.on("state", show);
tiles.addEventListener("animationend", () => tiles.classList.remove("frozen"));
setInterval(() => (find("#clock").textContent = clockText(endsAt - performance.now())), 100);
start.addEventListener("submit", (event) => {
  event.preventDefault();
  join();
});
if (query.has("night") || query.has("watch")) join();
else start.hidden = false;
