// A teacher's hold on one class's board: the socket, and the orders that go through it.
import { newId } from "../../hall/ids.js";
import { showMessage } from "../../hall/messages.js";
import { Refusal } from "../../hall/orders.js";
import { openSocket } from "../../hall/socket.js";
import { SocketOrders } from "../live/orders.js";
import { SOCKET_PATH } from "./state.js";

/** @import { ClassState, Shown } from "./state.js" */

/** A socket's frame holds 16 KiB. This leaves room for the position and a hundred shapes. */
const MOST_COMMENT_BYTES = 14_000;
const FINAL_REFUSALS = ["notLeading", "forbidden"];

/** Sends "change" when `state` has changed, and "end" once the class no longer follows it. */
export class Lead extends EventTarget {
  /** @type {ClassState | null} */
  state = null;
  /** Why it has ended, unless that was asked for. */
  reason = "";
  #read;
  #socket;
  #orders;
  /** Whether the server has taken this tab as the leader. */
  #hasBegun;
  #isShowing = false;
  #isOutdated = false;
  /** Settles the orders that have no answer yet. @type {Set<(isDone: false) => void>} */
  #waiting = new Set();

  /**
   * @param {string} classId
   * @param {() => Shown} read what is on the teacher's board now
   * @param {string} [tab] the id under which this tab led on its last page
   */
  constructor(classId, read, tab) {
    super();
    this.classId = classId;
    this.tab = tab ?? newId();
    this.#hasBegun = Boolean(tab);
    this.#read = () => fitToFrame(read());
    const query = { class: classId, lead: "1" };
    this.#socket = openSocket({ path: SOCKET_PATH, query }, ({ message }) => this.end(message));
    // This listener comes first, so that the orders which are sent again follow the resumption.
    this.#socket.on("connect", () => {
      if (!this.#hasBegun) return;
      this.#socket.emit("resume", this.tab);
      void this.show();
    });
    this.#orders = new SocketOrders(this.#socket);
    this.#socket.on("class", (/** @type {ClassState | null} */ state) => {
      // A frame may be older than this socket's lead, so the server is asked whether that is over.
      if (state?.socket !== this.#socket.id) return void this.show();
      this.state = state;
      this.dispatchEvent(new Event("change"));
    });
  }

  /**
   * Tells whether it has begun. Rejects with the code `taken` while a colleague leads.
   * @param {boolean} takeOver
   */
  async begin(takeOver) {
    this.#hasBegun = await this.#order("begin", this.tab, this.#read(), takeOver);
    void this.show();
    return this.#hasBegun;
  }

  /** One position is under way at a time, and the next is the latest, as under a held key. */
  async show() {
    this.#isOutdated = true;
    if (this.#isShowing || !this.#hasBegun) return;
    this.#isShowing = true;
    while (this.#isOutdated && this.#hasBegun) {
      this.#isOutdated = false;
      await this.#order("show", this.#read()).catch((error) => {
        if (!(error instanceof Refusal)) throw error;
        if (FINAL_REFUSALS.includes(error.code)) this.end(error.message);
        else showMessage(error.message);
      });
    }
    this.#isShowing = false;
  }

  ask() {
    return this.#order("ask", newId(), this.#read());
  }

  /** @param {string} question */
  reveal(question) {
    return this.#order("reveal", question);
  }

  /** @param {string} question */
  async endQuestion(question) {
    await this.#order("endQuestion", question, this.#read());
    void this.show();
  }

  async stop() {
    if (await this.#order("stop")) this.end();
  }

  /** Hangs up. The class's board stays as it is until its lease runs out. */
  close() {
    this.#hasBegun = false;
    this.#socket.disconnect();
    for (const settle of this.#waiting) settle(false);
  }

  end(reason = "") {
    this.close();
    this.reason = reason;
    this.dispatchEvent(new Event("end"));
  }

  /**
   * Gives false if the socket is closed before the answer.
   * @param {string} event @param {unknown[]} values
   * @returns {Promise<boolean>}
   */
  #order(event, ...values) {
    return new Promise((resolve, reject) => {
      this.#waiting.add(resolve);
      const answered = this.#orders.send(event, ...values).then(() => resolve(true), reject);
      void answered.finally(() => this.#waiting.delete(resolve));
    });
  }
}

/** @param {Shown} shown */
function fitToFrame(shown) {
  const letters = [...shown.comment];
  let { comment } = shown;
  while (new Blob([JSON.stringify(comment)]).size > MOST_COMMENT_BYTES) {
    letters.length = Math.floor(letters.length * 0.9);
    comment = `${letters.join("")}…`;
  }
  return { ...shown, comment };
}
