// White's winning chances through a game, as a picture that can be pointed at.
import { gettext } from "../../hall/i18n.js";
import { draw } from "../board/svg.js";

export class Graph {
  #picture;
  #plies;

  /** @param {HTMLElement} element @param {number} plies @param {(ply: number) => void} goTo */
  constructor(element, plies, goTo) {
    this.#plies = Math.max(1, plies);
    this.#picture = draw(element, "svg", {
      role: "img",
      "aria-label": gettext("White's winning chances, move by move"),
    });
    /** @param {PointerEvent} event */
    const point = ({ buttons, clientX }) => {
      const { left, width } = element.getBoundingClientRect();
      if (buttons === 1)
        goTo(Math.round(Math.max(0, Math.min(1, (clientX - left) / width)) * plies));
    };
    element.addEventListener("pointerdown", point);
    element.addEventListener("pointermove", point);
  }

  /** @param {number[]} wins By position. @param {(string | null)[]} faults By move. @param {number} ply */
  show(wins, faults, ply) {
    /** @param {number} at */
    const x = (at) => (at / this.#plies) * 100;
    const line = wins.map((win, at) => `${x(at)},${100 - win}`).join(" ");
    this.#picture.replaceChildren();
    // The area stretches with the picture, while the dots stay round.
    const stretched = draw(this.#picture, "svg", {
      viewBox: "0 0 100 100",
      preserveAspectRatio: "none",
    });
    draw(stretched, "polygon", { points: `0,100 ${line} ${x(Math.max(0, wins.length - 1))},100` });
    draw(this.#picture, "line", { class: "even", x2: "100%", y1: "50%", y2: "50%" });
    draw(this.#picture, "line", { class: "now", x1: `${x(ply)}%`, x2: `${x(ply)}%`, y2: "100%" });
    for (const [move, fault] of faults.entries()) {
      if (!fault) continue;
      draw(this.#picture, "circle", {
        class: fault,
        cx: `${x(move + 1)}%`,
        cy: `${100 - wins[move + 1]}%`,
        r: 4.5,
      });
    }
  }
}
