// Takes a seat in a room of flags and gives it up, also over a reload and a restart of the server.

import { find, navigationType, pageData } from "../../hall/dom.js";
import { reportField } from "../../hall/forms.js";
import { gettext } from "../../hall/i18n.js";
import { hallName, nameField } from "../../hall/identity.js";
import { showInvitation } from "../../hall/invitation.js";

/** @import { TeamPanels, TeamsView } from "../../hall/teams/panels.js" */
/** @import { JoinRequest, RoomConnection } from "../connection.js" */
/** @import { FlagsSession } from "./session.js" */

const STORAGE_KEY = "maze.flagsSeat";

export class FlagsSeat {
  /** @type {string} */
  #code = pageData("room");
  #isNight = new URLSearchParams(location.search).has("night");
  /** The player is in a game or has asked for one, so a room that is waiting should start. */
  #wantsGame = location.hash === "#start";
  #connection;
  #session;
  #panels;

  /** @param {RoomConnection} connection @param {FlagsSession} session @param {TeamPanels} panels */
  constructor(connection, session, panels) {
    this.#connection = connection;
    this.#session = session;
    this.#panels = panels;
    connection.onEnd = ({ code, message }) => {
      const field = code === "badName" && nameField();
      this.leave(field ? "" : message);
      if (field) reportField(field, message);
    };
    connection.socket.on("serverDescribesTeams", (teams) => this.#settleIn(teams));
    find("#entry").addEventListener("submit", (event) => {
      event.preventDefault();
      this.#take(event.submitter?.id === "spectate" ? "spectator" : "player");
    });
    // The panel's own link would leave the seat held, as a lost connection does.
    find("#team-links > :last-child").addEventListener("click", () => connection.leave());
    this.#wireInvitation();
  }

  /** Joins unasked on a game night, after a reload, and in a room that the player has just made. */
  start() {
    const isSent = this.#isNight || Boolean(location.hash);
    history.replaceState(null, "", location.pathname + location.search);
    this.#showMenu("");
    const last = this.#lastRequest();
    if (!hallName()) return;
    if (isSent) this.#take("player");
    else if (last && navigationType() === "reload") this.#take(last.type);
  }

  /** @param {string} [reason] */
  leave(reason = "") {
    this.#connection.leave();
    this.#wantsGame = false;
    sessionStorage.removeItem(STORAGE_KEY);
    this.#panels.hide();
    this.#showMenu(reason, true);
    document.body.removeAttribute("data-playing");
  }

  /** @param {JoinRequest["type"]} type */
  #take(type) {
    this.#say(gettext("Joining…"));
    const { secret, side } = this.#lastRequest() ?? {};
    this.#connection.join({ type, code: this.#code, mode: "flags", secret, side });
  }

  /** @param {TeamsView} teams */
  #settleIn({ phase }) {
    const { request, socket } = this.#connection;
    const { side } = this.#session;
    if (!request) return;
    // A room that has restarted knows no sides, so each player asks for their own again.
    request.side = side;
    sessionStorage.setItem(STORAGE_KEY, JSON.stringify(request));
    if (this.#wantsGame && phase === "waiting" && side !== undefined) socket.emit("userIsReady");
    this.#wantsGame = phase === "countdown" || phase === "playing";
    find("#menu").hidden = true;
    document.body.toggleAttribute("data-playing", this.#wantsGame && side !== undefined);
    if (this.#wantsGame && !document.activeElement?.closest("dialog, .hud")) find("#scene").focus();
  }

  /** @returns {JoinRequest | null} */
  #lastRequest() {
    const last = JSON.parse(sessionStorage.getItem(STORAGE_KEY) ?? "null");
    return last?.code === this.#code ? last : null;
  }

  /** @param {string} message */
  #showMenu(message, isTrouble = false) {
    document.exitPointerLock?.();
    for (const dialog of document.querySelectorAll("dialog")) dialog.close();
    find("#menu").hidden = false;
    this.#say(message, isTrouble);
    (nameField() ?? find("#play")).focus();
  }

  /** @param {string} message */
  #say(message, isTrouble = false) {
    find("#message").textContent = message;
    find("#message").classList.toggle("error", isTrouble);
  }

  #wireInvitation() {
    if (this.#isNight) return;
    const room = { path: `/maze/?room=${this.#code}`, code: this.#code };
    const dialog = find("#invitation", HTMLDialogElement);
    this.#panels.invite(room);
    find("button.invite").addEventListener("click", () => {
      showInvitation(dialog, room);
      dialog.showModal();
    });
  }
}
