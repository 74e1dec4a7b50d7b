// The chess socket. An order is sent until it is answered, also across a reconnection.
import { fetchTicket, hallName } from "../../hall/identity.js";
import { Refusal } from "../../hall/orders.js";
import { ReconnectingSocket } from "../../hall/socket.js";

const RETRY_MS = 500;

export class ChessConnection {
  /** What the server is to push. It is asked for again at every reconnection. */
  follows;
  #connection;
  /** @type {Record<string, string>} */
  #query;
  /** Sends an order that has no answer yet. @type {Set<() => void>} */
  #unanswered = new Set();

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
    this.socket.on("connect", () => {
      for (const send of this.#unanswered) send();
    });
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
    return new Promise((resolve, reject) => {
      /** @param {{ code: string, message: string } | null} refusal */
      const answered = (refusal) => {
        if (refusal?.code === "unavailable") return void setTimeout(send, RETRY_MS);
        this.#unanswered.delete(send);
        if (refusal) reject(new Refusal(refusal.code, refusal.message, 400));
        else resolve();
      };
      const send = () => {
        if (this.socket.connected && this.#unanswered.has(send)) {
          this.socket.emit(event, ...values, answered);
        }
      };
      this.#unanswered.add(send);
      send();
    });
  }
}
