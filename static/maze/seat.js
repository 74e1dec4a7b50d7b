// Takes a seat and gives it up: from the menu into a room, back after a death, and over a reload.

import { make, navigationType } from "../hall/dom.js";
import { reportField } from "../hall/forms.js";
import { gettext, interpolate } from "../hall/i18n.js";
import { hallName, nameField } from "../hall/identity.js";
import { Menu } from "./hud/menu.js";

/** @import { JoinRequest, RoomConnection } from "./connection.js" */
/** @import { Session } from "./state/session.js" */

const STORAGE_KEY = "maze.seat";

export class Seat {
  #menu = new Menu(
    (type) => this.#take(type),
    () => this.leave(),
  );
  #isNight = new URLSearchParams(location.search).has("night");
  #connection;
  #session;

  /** @param {RoomConnection} connection @param {Session} session */
  constructor(connection, session) {
    this.#connection = connection;
    this.#session = session;
    const { socket } = connection;
    connection.onEnd = ({ code, message }) => {
      const field = code === "badName" && nameField();
      this.leave(field ? "" : message);
      if (field) reportField(field, message);
    };
    socket.on("serverAssignsRoom", () =>
      sessionStorage.setItem(STORAGE_KEY, JSON.stringify(connection.request)),
    );
    socket.on("serverAcceptsPlayer", () => this.#enter(true));
    socket.on("serverAcceptsSpectator", () => this.#enter(false));
    socket.on("youAreDead", ({ killer }) => this.#reportDeath(killer));
    socket.on("roundFinished", () => {
      if (session.role !== "dead") return;
      // The menu would cover the round's end, and the next round starts for everyone alike.
      this.#menu.hide();
      connection.askAgain();
    });
  }

  /** Shows the menu, and joins unasked on a game night and after a reload. */
  start() {
    this.#menu.show();
    const last = this.#lastRequest();
    if (!hallName()) return;
    if (this.#isNight) this.#take("player");
    else if (last && navigationType() === "reload") this.#take(last.type);
  }

  /** @param {string} [reason] */
  leave(reason = "") {
    this.#connection.leave();
    sessionStorage.removeItem(STORAGE_KEY);
    this.#menu.show([reason], true);
    document.body.removeAttribute("data-playing");
  }

  /** @param {boolean} isPlaying */
  #enter(isPlaying) {
    this.#menu.hide();
    document.body.toggleAttribute("data-playing", isPlaying);
  }

  /** @param {JoinRequest["type"]} type */
  #take(type) {
    const [menu, last] = [this.#menu, this.#lastRequest()];
    const wanted = menu.roomCode || (type === "spectator" ? menu.roomToWatch : "");
    const isDead = this.#session.role === "dead" && type === "player";
    menu.say([isDead ? gettext("Back in a moment…") : gettext("Joining…")]);
    this.#connection.join({
      type,
      code: wanted || last?.code || menu.likelyRoom(type),
      anyRoom: !wanted,
      secret: last?.secret,
    });
  }

  /** What this tab last joined, if the page's address leads there. @returns {JoinRequest | null} */
  #lastRequest() {
    const last = JSON.parse(sessionStorage.getItem(STORAGE_KEY) ?? "null");
    const { roomCode } = this.#menu;
    const isHere = roomCode ? last?.code === roomCode : last?.code.startsWith("public-");
    return isHere ? last : null;
  }

  /** @param {string} killer */
  #reportDeath(killer) {
    // On a game night every second counts, so nobody has to press Play again.
    if (this.#isNight) this.#connection.askAgain();
    const sentence = this.#isNight
      ? gettext("%(name)s zapped you. Back in a moment…")
      : gettext("%(name)s zapped you.");
    this.#menu.show(interpolate(sentence, { name: make("bdi", {}, killer) }), true);
  }
}
