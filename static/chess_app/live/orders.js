// Orders on a socket. Each is sent until it is answered, also across a reconnection.
import { Refusal } from "../../hall/orders.js";

const RETRY_MS = 500;

export class SocketOrders {
  #socket;
  /** Sends an order that has no answer yet. @type {Set<() => void>} */
  #unanswered = new Set();

  /** @param {import("socket.io-client").Socket} socket */
  constructor(socket) {
    this.#socket = socket;
    socket.on("connect", () => {
      for (const send of this.#unanswered) send();
    });
  }

  /**
   * The server must be able to tell a repeat. Rejects with its `Refusal`.
   * @param {string} event @param {unknown[]} values
   * @returns {Promise<void>}
   */
  send(event, ...values) {
    return new Promise((resolve, reject) => {
      /** @param {{ code: string, message: string } | null} refusal */
      const answered = (refusal) => {
        if (refusal?.code === "unavailable") return void setTimeout(send, RETRY_MS);
        this.#unanswered.delete(send);
        if (refusal) reject(new Refusal(refusal.code, refusal.message, 400));
        else resolve();
      };
      const send = () => {
        if (this.#socket.connected && this.#unanswered.has(send)) {
          this.#socket.emit(event, ...values, answered);
        }
      };
      this.#unanswered.add(send);
      send();
    });
  }
}
