// The socket: joins a room, and after a break finds the way back to the same seat.

import { io } from "socket.io-client";
import { fetchTicket, TicketRefused } from "../hall/identity.js";

/**
 * @typedef {object} Wish
 * @property {string} name
 * @property {"player" | "spectator"} type
 * @property {string} code the room's; empty for any public one
 * @property {boolean} isBound whether no other room will do, if that one is full
 * @property {boolean} [anonymous] no ticket, so no hall player is made
 * @property {string} [secret] resumes a seat
 */

const RETRY_MS = { first: 400, longest: 4000 };
const WORTH_RETRYING = [undefined, "unavailable", "restarting", "roomFailed"];

export class Link {
  socket = io({
    transports: ["websocket"],
    autoConnect: false,
    reconnection: false,
    forceNew: true,
  });
  /** What to ask for on the next connection. @type {Wish | undefined} */
  wish;
  /** The link is broken, and is being mended. */
  onWaiting = () => {};
  /** It is no use trying again. @type {(message: string) => void} */
  onRefused = () => {};
  #rate;
  #attempt = 0;
  #retryMs = RETRY_MS.first;
  #farewell = "";

  /** @param {number} rate updates a second */
  constructor(rate) {
    const { socket } = this;
    this.#rate = rate;
    socket.on("connect", () => this.#ask());
    socket.on("serverAssignsRoom", ({ code, secret }) => {
      this.#retryMs = RETRY_MS.first;
      if (this.wish) this.wish = { ...this.wish, code, secret };
    });
    socket.on("serverCloses", ({ message }) => {
      this.#farewell = message;
    });
    socket.on("serverRefuses", ({ event, code, message }) => {
      if (event !== "userRequiresGame" || !this.wish) return;
      if (WORTH_RETRYING.includes(code)) this.#retry();
      else if (code !== "roomFull" || this.wish.isBound || !this.wish.code) this.#giveUp(message);
      else this.join({ ...this.wish, code: "" });
    });
    socket.on("connect_error", (/** @type {Error & {data?: {code: string}}} */ error) => {
      if (WORTH_RETRYING.includes(error.data?.code)) this.#retry();
      else this.#giveUp(error.message);
    });
    socket.on("disconnect", (reason) => {
      if (reason === "io server disconnect") this.#giveUp(this.#farewell);
      else if (reason !== "io client disconnect") this.#retry();
    });
  }

  /** @param {Wish} wish */
  join(wish) {
    const stays = this.socket.connected && wish.code === this.wish?.code;
    if (!stays) this.leave();
    this.wish = wish;
    if (stays) this.#ask();
    else void this.#connect();
  }

  leave() {
    this.#attempt++;
    this.wish = undefined;
    if (this.socket.connected) this.socket.emit("userLeavesGame");
    this.socket.disconnect();
  }

  /** @param {(roundTripMs: number) => void} onAnswer */
  ping(onAnswer) {
    const sentAt = performance.now();
    if (this.socket.connected)
      this.socket.emit("clientPings", () => onAnswer(performance.now() - sentAt));
  }

  #ask() {
    if (this.wish) this.socket.emit("userRequiresGame", this.wish.name, this.wish.type);
  }

  async #connect() {
    const [attempt, wish] = [++this.#attempt, this.wish];
    if (!wish) return;
    try {
      const ticket = wish.anonymous ? undefined : await fetchTicket(wish.name);
      if (attempt !== this.#attempt) return;
      this.socket.auth = { ticket, secret: wish.secret };
      this.socket.io.opts.query = { room: wish.code, rate: this.#rate };
      this.socket.connect();
    } catch (error) {
      if (attempt !== this.#attempt) return;
      if (error instanceof TicketRefused) this.#giveUp(error.message);
      else this.#retry();
    }
  }

  #retry() {
    const attempt = ++this.#attempt;
    this.socket.disconnect();
    this.onWaiting();
    // At random, so that a full room doesn't come knocking all at once.
    const waitMs = this.#retryMs * (0.5 + Math.random());
    setTimeout(() => attempt === this.#attempt && this.#connect(), waitMs);
    this.#retryMs = Math.min(RETRY_MS.longest, this.#retryMs * 1.5);
  }

  /** @param {string} message */
  #giveUp(message) {
    this.leave();
    this.onRefused(message);
  }
}
