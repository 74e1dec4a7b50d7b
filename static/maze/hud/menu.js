// The screen before and between lives: who plays, and in which room.

import { find, make, pageData } from "../../hall/dom.js";
import { gettext, ngettext } from "../../hall/i18n.js";
import { fetchTicket, nameField } from "../../hall/identity.js";
import { showInvitation } from "../../hall/invitation.js";
import { sendOrder } from "../../hall/orders.js";
import { readTeamSettings } from "../../hall/teams/settings.js";

/** @typedef {{code: string, players: number, freeSeats: number}} ListedRoom */

export class Menu {
  /** The room that the page's address names, or empty. @type {string} */
  roomCode = pageData("room");
  #choice = find("#room-choice", HTMLSelectElement);
  /** @type {ListedRoom[]} */
  #publicRooms = [];
  #onNewRoom;
  #isLeaving = false;

  /**
   * @param {(type: "player" | "spectator") => void} onEnter
   * @param {() => void} onNewRoom the page's address names another room from now on
   */
  constructor(onEnter, onNewRoom) {
    this.#onNewRoom = onNewRoom;
    find("#entry").addEventListener("submit", (event) => {
      event.preventDefault();
      if (event.submitter?.id === "play-flags") this.#goToFlags({}, "start");
      else onEnter(event.submitter?.id === "spectate" ? "spectator" : "player");
    });
    const flagsForm = find("#new-flags-room", HTMLFormElement);
    // Its fields join the page when asked for, since their labels are much like the classic form's.
    const { content } = find("#new-flags-room template", HTMLTemplateElement);
    flagsForm.parentElement?.addEventListener("toggle", () => flagsForm.append(content));
    flagsForm.addEventListener("submit", (event) => {
      event.preventDefault();
      this.#goToFlags(readTeamSettings(flagsForm), "join");
    });
    find("#new-room").addEventListener("submit", (event) => {
      event.preventDefault();
      this.#makeRoom().catch((error) => this.say([error.message], true));
    });
    find("#vr").addEventListener("click", () => location.assign(this.#inRoom("/maze/vr")));
    for (const button of document.querySelectorAll("button.invite"))
      button.addEventListener("click", () => this.#invite());
    addEventListener("pageshow", () => {
      this.#isLeaving = false;
    });
    this.#showRoom();
  }

  /** The public room that a spectator picked from the list, or empty. */
  get roomToWatch() {
    return this.#choice.value;
  }

  /** Naming a room lets a proxy send the socket straight to its node. @param {string} type */
  likelyRoom(type) {
    return this.#publicRooms.find((room) => type === "spectator" || room.freeSeats > 0)?.code ?? "";
  }

  /** @param {(Node | string)[]} message @param {boolean} isTrouble */
  show(message = [], isTrouble = false) {
    document.exitPointerLock?.();
    for (const dialog of document.querySelectorAll("dialog")) dialog.close();
    find("#menu").hidden = false;
    this.say(message, isTrouble);
    (nameField() ?? find("#play")).focus();
    if (!this.roomCode) void this.#listRooms();
  }

  /** @param {(Node | string)[]} message @param {boolean} isTrouble */
  say(message, isTrouble = false) {
    find("#message").replaceChildren(...message);
    find("#message").classList.toggle("error", isTrouble);
  }

  hide() {
    find("#menu").hidden = true;
    find("#scene").focus();
  }

  /** The list is a convenience, so without it the menu goes on quietly. */
  async #listRooms() {
    const answer = await fetch("/maze/rooms").catch(() => undefined);
    this.#publicRooms = answer?.ok ? (await answer.json()).rooms : [];
    const busy = this.#publicRooms.filter((room) => room.players > 0);
    const options = busy.map(({ code, players }) => {
      const label = ngettext(
        "Room %(number)s: %(count)s playing",
        "Room %(number)s: %(count)s playing",
        players,
        { number: code.replace("public-", "") },
      );
      return make("option", { value: code }, label);
    });
    this.#choice.replaceChildren(this.#choice.options[0], ...options);
    find("#room-list").hidden = busy.length === 0;
  }

  async #makeRoom() {
    const fields = [...new FormData(find("#new-room", HTMLFormElement))];
    const json = Object.fromEntries(fields.map(([key, value]) => [key, Number(value)]));
    this.roomCode = (await sendOrder("/maze/rooms", { json })).code;
    history.replaceState(null, "", this.#inRoom("/maze/"));
    document.body.classList.remove("wrong-code");
    this.#onNewRoom();
    this.#showRoom();
    this.say([gettext("Your room is ready. Share the link, and press Play.")]);
    this.#invite();
  }

  /**
   * Makes a room of flags, and opens its page.
   * @param {object} settings @param {"start" | "join"} wish what that page is to do at once
   */
  async #goToFlags(settings, wish) {
    if (this.#isLeaving) return;
    this.#isLeaving = true;
    try {
      // The ticket gives a new visitor the name that they have typed.
      if (nameField()?.value) await fetchTicket();
      const { code } = await sendOrder("/maze/rooms", { json: { mode: "flags", ...settings } });
      location.assign(`/maze/?room=${code}#${wish}`);
    } catch (error) {
      this.say([/** @type {Error} */ (error).message], true);
      this.#isLeaving = false;
    }
  }

  #showRoom() {
    document.body.classList.toggle("in-room", Boolean(this.roomCode));
    find("#records", HTMLAnchorElement).href = this.#inRoom("/maze/rounds/");
  }

  #invite() {
    const dialog = find("#invitation", HTMLDialogElement);
    showInvitation(dialog, { path: this.#inRoom("/maze/"), code: this.roomCode });
    if (!dialog.open) dialog.showModal();
  }

  /** @param {string} path */
  #inRoom(path) {
    return this.roomCode ? `${path}?${new URLSearchParams({ room: this.roomCode })}` : path;
  }
}
