// One pupil's tile. Its elements stay as it changes, so that none is lost under a finger or the focus.
import { make, setText } from "../hall/dom.js";
import { gettext } from "../hall/i18n.js";
import { sendOrder } from "../hall/orders.js";
import { openSocket } from "../hall/socket.js";
import { guardTaps, onPress } from "../hall/taps.js";

/**
 * @typedef {object} Tile gamehall/seating/tiles.py
 * @property {number} id
 * @property {string} name
 * @property {string} where
 * @property {boolean} [isHere]
 * @property {string} [lookUrl]
 * @property {string} [hand] a stamp of when it was raised
 * @property {boolean} [isStuck]
 * @property {boolean} [isPassed]
 * @property {string} [since]
 * @property {string} [error]
 * @property {number} [line]
 * @property {string} [code]
 * @property {string} [streak]
 */

/** A page that is turned away reloads, and so says why. @param {Record<string, string>} query */
export function followClass(query) {
  return openSocket({ path: "/seating/socket.io/", query }, () => location.reload());
}

export class TileView {
  #name = make("bdi");
  #link = make("a", { className: "name" }, this.#name);
  #hand = make("button", { className: "hand" });
  #badge = make("b", { className: "badge" });
  #where = make("bdi");
  #line = make("span");
  #code = make("code", { dir: "ltr" });
  #error = make("p", { className: "error" });
  #streak = make("span");
  #since = make("p", { className: "since" });
  #stamp = "";
  element = make(
    "li",
    { className: "tile", tabIndex: -1 },
    make("p", { className: "who" }, this.#link, this.#hand),
    make("p", { className: "where" }, this.#where),
    make("p", { className: "line" }, this.#line, " ", this.#code),
    this.#error,
    make("p", { className: "streak" }, this.#badge, " ", this.#streak),
    this.#since,
  );

  /** @param {string} classId @param {number} pupilId */
  constructor(classId, pupilId) {
    const url = `/classes/${classId}/live/hands/${pupilId}/lower`;
    onPress(this.#hand, () => {
      // The second tap of a double one would otherwise reach the link under the hand.
      guardTaps(this.element);
      return sendOrder(url, { seen: { hand: this.#stamp } });
    });
  }

  /** @param {Tile} tile */
  show({ name, where, lookUrl, hand = "", line, ...tile }) {
    const { element } = this;
    const focused = document.activeElement;
    if ((focused === this.#hand && !hand) || (focused === this.#link && !lookUrl)) {
      (lookUrl ? this.#link : element).focus({ preventScroll: true });
    }
    element.classList.toggle("away", !tile.isHere);
    element.classList.toggle("stuck", Boolean(tile.isStuck));
    element.classList.toggle("asking", Boolean(hand));
    if (lookUrl) this.#link.href = lookUrl;
    else this.#link.removeAttribute("href");
    this.#stamp = hand;
    this.#hand.hidden = !hand;
    this.#hand.title = this.#hand.ariaLabel = gettext("Lower the hand of %(name)s", { name });
    setText(this.#name, name);
    setText(this.#badge, tile.isStuck ? gettext("Stuck") : tile.isPassed ? gettext("Passed") : "");
    setText(this.#where, where);
    setText(this.#line, line ? gettext("Line %(line)s:", { line }) : "");
    setText(this.#code, tile.code ?? "");
    setText(this.#error, tile.error ?? "");
    setText(this.#streak, tile.streak ?? "");
    setText(this.#since, tile.since ?? "");
  }
}
