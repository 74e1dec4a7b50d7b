import { fetchTicket, hallName } from "../hall/identity.js";
import { ReconnectingSocket } from "../hall/socket.js";
import { affinityOf } from "./api.js";

/** @import { Changes, Move, MoveTaken, Outcome, Place, State } from "./protocol.js" */

const RESYNC_MS = 1000;

/**
 * @typedef {object} Listener
 * @property {(state: State) => void} onState
 * @property {(changes: Changes) => void} onChanges
 * @property {(ending: Ending) => void} onEnd the connection will not be tried again
 *
 * @typedef {{ code: string, message: string, outcome?: Outcome }} Ending
 */

/** A known player's look into a private room is charged to them. @param {Place} place */
async function watching({ mapId, ...where }) {
  const ticket = where.room && hallName() ? await fetchTicket() : undefined;
  return { watch: mapId, ...where, ticket };
}

/** The dogs protocol, spoken over the hall's socket to one session. */
export class Connection {
  #connection;
  #isRetiring = false;

  /** @param {Place} place @param {string | undefined} token none to watch @param {Listener} listener */
  constructor(place, token, { onState, onChanges, onEnd }) {
    /** @type {Outcome | undefined} */
    let outcome;
    this.#connection = new ReconnectingSocket({
      path: "/dogs/socket.io/",
      onEnd: (ending) => onEnd({ ...ending, outcome }),
    });
    const { socket } = this.#connection;
    socket.on("state", (state) => {
      onState(state);
      // The order may have been lost with the connection that it was sent on.
      if (this.#isRetiring) this.retire();
    });
    socket.on("changes", onChanges);
    socket.on("retired", (last) => {
      outcome = last;
    });
    socket.on("serverRefuses", ({ event }) => {
      // The dog was shown taking a move that the server did not.
      if (event === "move" || event === "retire") setTimeout(() => this.sync(), RESYNC_MS);
    });
    this.#connection.open({
      query: { room: affinityOf(place) },
      auth: () => (token ? { token } : watching(place)),
    });
  }

  get isLive() {
    return this.#connection.isLive;
  }

  /** For the events that a mode adds. */
  get socket() {
    return this.#connection.socket;
  }

  /** @param {Move} move @param {(answer: MoveTaken) => void} onTaken */
  move(move, onTaken) {
    const { socket } = this.#connection;
    socket.emit("move", { move, assist: true }, (/** @type {MoveTaken} */ answer) => {
      if (answer.pos) onTaken(answer);
    });
  }

  /** Ask for the whole state again. */
  sync() {
    if (this.#connection.socket.connected) this.#connection.socket.emit("sync");
  }

  retire() {
    this.#isRetiring = true;
    if (this.#connection.socket.connected) this.#connection.socket.emit("retire");
  }
}

/** Ends the run of a dog that this page does not show. @param {Place} place @param {string} token */
export function retireDog(place, token) {
  return new Promise((onEnd) => {
    new Connection(place, token, { onState() {}, onChanges() {}, onEnd }).retire();
  });
}
