// The Socket.IO connection of every page. It outlasts a lost network and a restart of the server,
// and keeps the network notice true.
import { io } from "socket.io-client";
import { Heartbeat } from "./heartbeat.js";
import { gettext, language } from "./i18n.js";
import { TicketRefused } from "./identity.js";
import { reportNetwork } from "./network.js";

/** @import { ManagerOptions, SocketOptions } from "socket.io-client" */

/**
 * @typedef {{ code: string, message: string }} Ending why the server will not have this socket
 *
 * @typedef {object} Listener
 * @property {(ending: Ending) => void} onEnd the socket is closed, and will not try again
 * @property {(isLive: boolean) => void} [onLiveChange] it has stalled or dropped, or is back
 */

const RETRY_MS = 1000;
const OPEN_WITHIN_MS = 8000;
const TEMPORARY_REFUSALS = ["unavailable", "restarting", "roomFailed", "tooManyRequests"];

/** Whether asking again later may help. @param {string} code a refusal's */
export function isTemporary(code) {
  return TEMPORARY_REFUSALS.includes(code);
}

export class ReconnectingSocket {
  /** The stock socket, for `on` and `emit`. It is the same one through every reconnection. */
  socket;
  /** Whether the socket is connected and the server is answering. */
  isLive = false;
  #listener;
  #heartbeat;
  #retryTimer = 0;
  /** @type {Ending | undefined} */
  #closeNotice;

  /** @param {Listener & Partial<ManagerOptions & SocketOptions>} options */
  constructor({ onEnd, onLiveChange, ...options }) {
    this.#listener = { onEnd, onLiveChange };
    this.socket = io({
      transports: ["websocket"],
      forceNew: true,
      reconnectionDelay: RETRY_MS / 2,
      reconnectionDelayMax: RETRY_MS * 2,
      timeout: OPEN_WITHIN_MS,
      ...options,
      query: { ...options.query, language },
      autoConnect: false,
    });
    this.#heartbeat = new Heartbeat(
      () => this.socket.connected && this.socket.emit("ping", () => {}),
      () => this.#setLive(false),
    );
    this.#listen();
  }

  /**
   * Connects, in place of any earlier connection.
   * @param {object} [target]
   * @param {Record<string, string | number>} [target.query]
   * @param {() => object | Promise<object>} [target.auth] asked anew for every attempt, so it can
   *   fetch a ticket. `TicketRefused` ends the socket, and any other error is tried again.
   */
  open({ query, auth } = {}) {
    this.close();
    if (query) this.socket.io.opts.query = { ...query, language };
    if (auth) this.socket.auth = (send) => this.#authenticate(auth, send);
    this.#heartbeat.start();
    this.socket.connect();
  }

  close() {
    this.socket.disconnect();
  }

  /** Hangs up and connects again shortly, as after an event met a temporary refusal. */
  retry() {
    this.close();
    this.#setLive(false);
    // At random, so that a full room does not come back all at once.
    this.#retryTimer = setTimeout(() => this.socket.connect(), RETRY_MS * (0.5 + Math.random()));
  }

  #listen() {
    const { socket } = this;
    socket.on("connect", () => {
      this.#closeNotice = undefined;
      this.#heartbeat.start();
      this.#setLive(true);
    });
    socket.io.on("packet", () => {
      this.#heartbeat.hear();
      if (socket.connected) this.#setLive(true);
    });
    socket.on("serverCloses", (notice) => {
      this.#closeNotice = notice;
    });
    socket.on("disconnect", (reason) => {
      if (reason !== "io server disconnect") return;
      this.#end(this.#closeNotice ?? { code: "closed", message: gettext("The server hung up.") });
    });
    // The stock client retries a broken transport, but not a refusal.
    socket.on("connect_error", (/** @type {Error & { data?: { code: string } }} */ error) => {
      if (!error.data) this.#setLive(false);
      else if (isTemporary(error.data.code)) this.retry();
      else this.#end({ code: error.data.code, message: error.message });
    });
    socket.io.on("close", () => {
      this.#heartbeat.stop();
      if (socket.active) return this.#setLive(false);
      // It was closed on purpose, by either side, so nothing is wrong with the network.
      clearTimeout(this.#retryTimer);
      this.#setLive(false, { isReachable: true });
    });
  }

  /** @param {() => object | Promise<object>} auth @param {(data: object) => void} send */
  async #authenticate(auth, send) {
    const { engine } = this.socket.io;
    const isCurrent = () => engine.readyState === "open";
    try {
      const data = await auth();
      if (isCurrent()) send(data);
    } catch (error) {
      if (!isCurrent()) return;
      if (!(error instanceof TicketRefused) || isTemporary(error.code)) this.retry();
      else this.#end({ code: error.code, message: error.message });
    }
  }

  /** @param {Ending} ending */
  #end(ending) {
    this.close();
    this.#listener.onEnd(ending);
    // A page without the banner, such as one that only watches, hears of a focus in no other way.
    const isUncalled = window.top === window && !document.getElementById("event-banner");
    if (ending.code === "focused" && isUncalled) location.assign("/");
  }

  /** @param {boolean} isLive */
  #setLive(isLive, { isReachable = isLive } = {}) {
    reportNetwork(this, isReachable);
    if (isLive === this.isLive) return;
    this.isLive = isLive;
    this.#listener.onLiveChange?.(isLive);
  }
}

/**
 * The stock socket of a `ReconnectingSocket`, for a page that needs no more than `on` and `emit`.
 * @param {Partial<ManagerOptions & SocketOptions>} options
 * @param {(refusal: Ending) => void} onRefused turned away for good
 */
export function openSocket(options, onRefused) {
  const connection = new ReconnectingSocket({ ...options, onEnd: onRefused });
  if (options.autoConnect !== false) connection.open();
  return connection.socket;
}
