// Joins a room over the hall's socket, and joins it again, in the same seat, after every break.

import { fetchTicket, hallName } from "../hall/identity.js";
import { isTemporary, ReconnectingSocket } from "../hall/socket.js";

/** @import { Ending } from "../hall/socket.js" */
/**
 * @typedef {object} JoinRequest
 * @property {"player" | "spectator"} type
 * @property {string} code the room's, or empty
 * @property {boolean} [anyRoom] the code is only a first choice among the public rooms
 * @property {"flags"} [mode]
 * @property {number} [side] the one wished for, in flags
 * @property {string} [secret] resumes a seat
 * @property {string} [screenName] joins under this name and as no hall player
 * @property {() => Promise<string>} [ticket] with a `screenName`, fetches the ticket to join with
 */

export class RoomConnection {
  /** What to ask for on each connection. @type {JoinRequest | undefined} */
  request;
  /** The server will not have us, and trying again is no use. @type {(ending: Ending) => void} */
  onEnd = () => {};
  #hall = new ReconnectingSocket({ onEnd: (ending) => this.#end(ending) });
  socket = this.#hall.socket;
  #query;

  /** @param {number} rate updates a second */
  constructor(rate) {
    this.#query = { room: "", rate };
    this.socket.on("connect", () => this.askAgain());
    this.socket.on("serverAssignsRoom", ({ code, secret }) => {
      if (!this.request) return;
      this.request = { ...this.request, code, secret };
      this.#query.room = code;
    });
    this.socket.on("serverRefuses", ({ event, code, message }) => {
      if (event !== "userRequiresGame" || !this.request) return;
      if (isTemporary(code)) this.#hall.retry();
      else this.#end({ code, message });
    });
  }

  /** @param {JoinRequest} request */
  join(request) {
    const isSameRoom = request.code === this.request?.code;
    if (!isSameRoom) this.leave();
    this.request = request;
    if (isSameRoom) return this.askAgain();
    this.#query.room = request.code;
    this.#hall.open({ query: this.#query, auth: () => this.#auth() });
  }

  /** Repeats the request, as after a death. A socket that is not connected does so when it is. */
  askAgain() {
    if (!this.request || !this.socket.connected) return;
    this.socket.emit("userRequiresGame", this.request.screenName ?? hallName(), this.request.type);
  }

  leave() {
    this.request = undefined;
    if (this.socket.connected) this.socket.emit("userLeavesGame");
    this.#hall.close();
  }

  /** @param {(roundTripMs: number) => void} onAnswer */
  ping(onAnswer) {
    const sentAt = performance.now();
    if (this.socket.connected)
      this.socket.emit("clientPings", () => onAnswer(performance.now() - sentAt));
  }

  async #auth() {
    const { screenName, secret, anyRoom, mode, side } = this.request ?? {};
    const ticket = await (screenName ? this.request?.ticket?.() : fetchTicket());
    return { ticket, secret, anyRoom, mode, side, feed: "lean" };
  }

  /** @param {Ending} ending */
  #end(ending) {
    this.leave();
    this.onEnd(ending);
  }
}
