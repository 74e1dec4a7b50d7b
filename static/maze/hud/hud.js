// The panels over the scene.

import { clockText, find } from "../../hall/dom.js";
import { gettext, ngettext } from "../../hall/i18n.js";
import { playSound } from "../../hall/sound.js";
import { onKey } from "../input/gestures.js";
import { SOUNDS } from "../sounds.js";
import { bannerOf, hintOf } from "./captions.js";
import { reportKill, standingRows } from "./lists.js";
import { Minimap } from "./minimap.js";

/** @import { Session, Socket } from "../state/session.js" */

/** @param {string} selector @param {string} text */
function write(selector, text) {
  const element = find(selector);
  if (element.textContent !== text) element.textContent = text;
}

/** @param {string} selector @param {number} ms */
function flash(selector, ms) {
  find(selector).animate({ opacity: [1, 0] }, { duration: ms, easing: "ease-in" });
}

export class Hud {
  #root = find("#hud");
  #minimap;
  #session;
  #count = 0;
  #wasShielded = true;

  /** @param {Session} session @param {Socket} socket @param {Pick<Minimap, "draw">} minimap */
  constructor(session, socket, minimap = new Minimap(find("#minimap", HTMLCanvasElement))) {
    this.#minimap = minimap;
    this.#session = session;
    this.#wireStandings(socket);

    /** @param {string} name */
    const runner = (name) => session.room?.runners.find((r) => r.name === name) ?? { id: 0, name };
    for (const death of ["playerDies", "youAreDead"]) {
      socket.on(death, ({ killer, victim }) => {
        reportKill(find("#feed"), runner(killer), runner(victim));
        if (session.isOwnName(killer)) this.cue("#hit-mark", 700, SOUNDS.hit);
        if (death === "youAreDead") this.cue("#hurt", 1400, SOUNDS.death);
      });
    }
    socket.on("roundFinished", (_, won, { replayUrl }) => {
      if (replayUrl) find("#replay-link", HTMLAnchorElement).href = replayUrl;
      this.cue("#dazzle", 700, won ? SOUNDS.won : SOUNDS.lost);
    });
    socket.on("serverStartsNewRound", () => this.markNewRound());
  }

  markNewRound() {
    this.cue("#go", 900, SOUNDS.go);
  }

  /** @param {number} now @param {{name: string} | undefined} followed */
  captions(now, followed) {
    return { banner: bannerOf(this.#session, now), hint: hintOf(this.#session, followed) };
  }

  /** @param {number} now @param {{name: string} | undefined} followed @param {boolean} hasPointer */
  draw(now, followed, hasPointer) {
    const session = this.#session;
    const { role, room, body } = session;
    const { banner, hint } = this.captions(now, followed);
    const mode = session.isIdle ? "outside" : banner ? "interval" : role;
    if (this.#root.dataset.mode !== mode) this.#root.dataset.mode = mode;
    this.#root.classList.toggle("shielded", session.isShielded);
    this.#root.classList.toggle("under-way", session.hasLeftStart);
    this.#root.classList.toggle("has-pointer", hasPointer);

    if (banner) {
      write("#kicker", banner.kicker);
      write("#headline", banner.title);
      write("#next", banner.note);
      write("#count", String(banner.count || ""));
      find("#replay-link").hidden = !session.ending?.replayUrl;
      if (banner.count && banner.count !== this.#count) playSound(SOUNDS.tick);
      this.#count = banner.count;
    } else if (room) {
      write("#clock", clockText(room.phaseEndsAt - session.serverTime));
    }
    write("#hint", hint);
    const ms = Math.round(session.clock.pingMs);
    write("#ping", session.isStalled ? "–" : gettext("%(ms)s ms", { ms }));

    if (mode === "player" && body) {
      this.#minimap.draw(session.grid, body);
      find("#crosshair").style.setProperty("--charge", session.charge.toFixed(2));
      if (this.#wasShielded && !session.isShielded) playSound(SOUNDS.armed);
      this.#wasShielded = session.isShielded;
    }
  }

  /** @param {string} selector @param {number} ms @param {Parameters<typeof playSound>[0]} sound */
  cue(selector, ms, sound) {
    flash(selector, ms);
    playSound(sound);
  }

  /** Shown while Tab is held, or switched by their button. @param {Socket} socket */
  #wireStandings(socket) {
    const button = find("#show-standings");
    /** @param {boolean} shown */
    const show = (shown) => {
      find("#standings").hidden = !shown;
      button.ariaPressed = String(shown);
    };
    socket.on("serverDescribesRoom", ({ runners, spectators }) => {
      find("#standings tbody").replaceChildren(...standingRows(runners, this.#session.me?.id));
      const watching = ngettext("%(count)s watching", "%(count)s watching", spectators);
      write("#watching", spectators ? watching : "");
    });
    button.addEventListener("click", () => show(button.ariaPressed !== "true"));
    // Shift+Tab still leads from the scene to the buttons.
    onKey(["Tab"], (event) => {
      if (event.shiftKey || this.#root.dataset.mode === "outside") return;
      event.preventDefault();
      show(true);
    });
    addEventListener("keyup", ({ code }) => code === "Tab" && show(false));
    addEventListener("blur", () => show(false));
  }
}
