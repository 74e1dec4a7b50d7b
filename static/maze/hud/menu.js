// The name screen, with the choice of a room.

import { find, make } from "../../hall/dom.js";
import { hallName } from "../../hall/identity.js";

/** @typedef {{code: string, players: number, freeSeats: number}} Listed */

export class Menu {
  /** The room that the page's address invites to. */
  invitation = new URLSearchParams(location.search).get("room") ?? "";
  #name = find("#name", HTMLInputElement);
  #choice = find("#room-choice", HTMLSelectElement);
  /** @type {Listed[]} */
  #publicRooms = [];

  /** @param {(name: string, type: "player" | "spectator") => void} onEnter */
  constructor(onEnter) {
    this.#name.value = hallName();
    find("#entry").addEventListener("submit", (event) => {
      event.preventDefault();
      const type = event.submitter?.id === "spectate" ? "spectator" : "player";
      onEnter(this.#name.value.trim(), type);
    });
    find("#vr").addEventListener("click", () => location.assign("/maze/vr"));
    find("#new-room").addEventListener("submit", (event) => {
      event.preventDefault();
      void this.#makeRoom();
    });
    for (const field of document.querySelectorAll("input.invitation")) {
      field.addEventListener("focus", () => /** @type {HTMLInputElement} */ (field).select());
    }
    this.#invite(this.invitation);
  }

  /** The room that a spectator picked from the list, if any. */
  get chosenRoom() {
    return this.#choice.value;
  }

  /** Naming a room lets a proxy send the socket straight to its node. @param {string} type */
  likelyRoom(type) {
    return this.#publicRooms.find((room) => type === "spectator" || room.freeSeats > 0)?.code ?? "";
  }

  /** @param {(Node | string)[]} message @param {boolean} isTrouble */
  show(message = [], isTrouble = false) {
    document.exitPointerLock?.();
    find("#options", HTMLDialogElement).close();
    find("#menu").hidden = false;
    this.say(message, isTrouble);
    (this.#name.value ? find("#play") : this.#name).focus();
    if (!this.invitation) void this.#listRooms();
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

  async #listRooms() {
    const answer = await fetch("/maze/rooms").catch(() => undefined);
    this.#publicRooms = answer?.ok ? (await answer.json()).rooms : [];
    const busy = this.#publicRooms.filter((room) => room.players > 0);
    const options = busy.map(({ code, players }) =>
      make("option", { value: code }, `Room ${code.replace("public-", "")}: ${players} playing`),
    );
    this.#choice.replaceChildren(this.#choice.options[0], ...options);
    find("#room-list").hidden = busy.length === 0 || Boolean(this.invitation);
  }

  async #makeRoom() {
    const fields = [...new FormData(find("#new-room", HTMLFormElement))];
    const body = JSON.stringify(
      Object.fromEntries(fields.map(([key, value]) => [key, Number(value)])),
    );
    try {
      const headers = { "Content-Type": "application/json" };
      const answer = await fetch("/maze/rooms", { method: "POST", headers, body });
      const { code, message } = await answer.json();
      if (!answer.ok) return this.say([message], true);
      history.replaceState(null, "", `?room=${code}`);
      this.#invite(code);
      this.show(["Your room is ready. Share the link, and press Play."]);
    } catch {
      this.say(["The hall cannot be reached. Try again shortly."], true);
    }
  }

  /** @param {string} code */
  #invite(code) {
    this.invitation = code;
    document.body.classList.toggle("invited", Boolean(code));
    for (const field of document.querySelectorAll("input.invitation")) {
      /** @type {HTMLInputElement} */ (field).value =
        `${location.origin}/maze/?${new URLSearchParams({ room: code })}`;
    }
  }
}
