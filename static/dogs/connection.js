import { io } from "socket.io-client";
import { affinityOf } from "./api.js";

/** @import { Place } from "./api.js" */
/** @import { Changes, DogRecord, Move, MoveTaken, State } from "./protocol.js" */

const RETRY_MS = 1000;
const PASSING_TROUBLES = ["unavailable", "restarting", "roomFailed", "tooManyRequests"];

/**
 * @typedef {object} Listener
 * @property {(state: State) => void} onState
 * @property {(changes: Changes) => void} onChanges
 * @property {() => void} onLost the connection dropped, and will be tried again
 * @property {(ending: Ending) => void} onEnd it will not be tried again
 *
 * @typedef {{ code: string, message: string, record?: DogRecord }} Ending
 */

/** A socket to one session, which comes back by itself for as long as that makes sense. */
export class Connection {
  #socket;
  #closed = false;

  /** @param {Place} place @param {string | undefined} token none to watch @param {Listener} listener */
  constructor(place, token, listener) {
    const socket = io({
      path: "/dogs/socket.io/",
      transports: ["websocket"],
      forceNew: true,
      query: { room: affinityOf(place) },
      auth: token ? { token } : { watch: place.mapId, room: place.room, night: place.night },
      reconnectionDelay: 300,
      reconnectionDelayMax: 2000,
    });
    this.#socket = socket;
    /** @type {Ending} */
    let ending = { code: "closed", message: "The session has ended." };
    /** @param {Ending} how */
    const end = (how) => {
      this.close();
      listener.onEnd(how);
    };

    socket.on("state", (state) => listener.onState(state));
    socket.on("changes", (changes) => listener.onChanges(changes));
    socket.on("retired", (record) => end({ code: "retired", message: "", record }));
    socket.on("serverCloses", (notice) => {
      ending = notice;
    });
    socket.on("serverRefuses", ({ code }) => {
      if (code === "unknownToken") end({ code, message: "Your dog is in another window now." });
      // The dog was shown taking a move that the server did not.
      else if (code === "tooManyEvents") setTimeout(() => this.sync(), RETRY_MS);
    });
    socket.on("disconnect", (reason) => {
      if (reason === "io server disconnect") end(ending);
      else if (!this.#closed) listener.onLost();
    });
    socket.on("connect_error", (/** @type {Error & { data?: { code: string } }} */ error) => {
      const code = error.data?.code;
      if (code && !PASSING_TROUBLES.includes(code)) return end({ code, message: error.message });
      listener.onLost();
      // The stock client retries a broken transport, but not a refusal.
      if (!socket.active) setTimeout(() => this.#closed || socket.connect(), RETRY_MS);
    });
  }

  get connected() {
    return this.#socket.connected;
  }

  /** @param {Move} move @param {(answer: MoveTaken) => void} onTaken */
  move(move, onTaken) {
    this.#socket.emit("move", { move, assist: true }, (/** @type {MoveTaken} */ answer) => {
      if (answer.pos) onTaken(answer);
    });
  }

  /** Ask for the whole state again. */
  sync() {
    if (this.connected) this.#socket.emit("sync");
  }

  retire() {
    this.#socket.emit("retire");
  }

  close() {
    this.#closed = true;
    this.#socket.disconnect();
  }
}
