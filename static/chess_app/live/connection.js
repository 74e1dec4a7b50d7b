// The chess socket. An order is sent until it is answered, also across a reconnection.
import { fetchTicket, hallName } from "../../hall/identity.js";
import { ReconnectingSocket } from "../../hall/socket.js";
import { SocketOrders } from "./orders.js";

export class ChessConnection {
  /** What the server is to push. It is asked for again at every reconnection. */
  follows;
  #connection;
  /** @type {Record<string, string>} */
  #query;
  #orders;

  /**
   * @param {{ game?: string, lobby?: boolean, inbox?: boolean }} follows
   * @param {(reason: string) => void} onEnd The server will not have this page.
   */
  constructor({ game, ...follows }, onEnd) {
    this.follows = follows;
    this.#query = game ? { game } : {};
    this.#connection = new ReconnectingSocket({
      path: "/chess/socket.io/",
      onEnd: ({ message }) => onEnd(message),
    });
    this.socket = this.#connection.socket;
    this.#orders = new SocketOrders(this.socket);
    // A page that is kept for going back must not count as its player being here.
    addEventListener("pagehide", () => this.#connection.close());
    addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
  }

  /** Call it again once a new visitor has a name. */
  open() {
    const auth = async () => ({ ...this.follows, ticket: hallName() ? await fetchTicket("") : "" });
    this.#connection.open({ query: this.#query, auth });
  }

  /**
   * The server must be able to tell a repeat. Rejects with its `Refusal`.
   * @param {string} event @param {unknown[]} values
   * @returns {Promise<void>}
   */
  order(event, ...values) {
    return this.#orders.send(event, ...values);
  }
}
