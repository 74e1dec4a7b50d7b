// The playing page: from the menu, through a run, to its result, and round again.
import { find } from "../hall/dom.js";
import { hallName, TicketRefused } from "../hall/identity.js";
import { wireMuteSwitch } from "../hall/sound.js";
import { join, Refusal } from "./api.js";
import { Dashboard } from "./hud/dashboard.js";
import { showHallOfFame } from "./hud/fame.js";
import { announce, enterPhase } from "./hud/phases.js";
import { PlacePicker, placeInAddress, queryOf } from "./hud/places.js";
import { showResult } from "./hud/result.js";
import { Input } from "./input.js";
import { LiveSession } from "./session.js";
import { sounds } from "./sounds.js";
import { animate, retry, startUp } from "./startup.js";

/** @import { Place } from "./api.js" */
/** @import { Ending } from "./connection.js" */
/** @import { Town } from "./game/town.js" */
/** @import { View } from "./scene/view.js" */

/**
 * What a reload needs to go on with a run.
 * @typedef {{ token: string, place: Place, name: string, limitMs: number, endsAt?: number }} Seat
 */

const SEAT_KEY = "dogs.seat";

/** @param {unknown} error @returns {error is Error} */
const isRefusal = (error) =>
  error instanceof TicketRefused || (error instanceof Refusal && error.code !== "unavailable");

class PlayPage {
  /** @type {{ seat: Seat, session: LiveSession, dashboard: Dashboard, finishing?: boolean } | undefined} */
  #run;
  #name = find("#name", HTMLInputElement);
  #form = find("#join", HTMLFormElement);
  #input = new Input(() => this.#steer());
  #view;
  #towns;
  #picker;

  /** @param {View} view @param {Town[]} towns */
  constructor(view, towns) {
    this.#view = view;
    this.#towns = towns;
    this.#picker = new PlacePicker(towns, () => this.#preview());
    this.#name.value = hallName();
    wireMuteSwitch(find(".mute"));
    this.#form.addEventListener("submit", (event) => {
      event.preventDefault();
      void this.#joinFromMenu();
    });
    find("#again").addEventListener("click", () => this.#joinFromMenu());
    find("#to-menu").addEventListener("click", () => this.#showMenu());
    find("#finish").addEventListener("click", () => this.#finish());
    animate((seconds) => this.#draw(seconds));
  }

  async start() {
    const { mapId = "", night } = placeInAddress();
    /** @type {Seat | null} */
    const seat = JSON.parse(sessionStorage.getItem(SEAT_KEY) ?? "null");
    if (night) await this.#joinHunt({ mapId, night });
    else if (seat && !seat.place.night) this.#play(seat);
    else this.#showMenu();
  }

  #showMenu(complaint = "") {
    find("#complaint").textContent = complaint;
    this.#preview();
    enterPhase("menu");
    if (!this.#name.value) this.#name.focus();
    void showHallOfFame(find("#menu-fame"), 5);
  }

  #preview() {
    this.#view.showTown(this.#picker.town);
    this.#view.rig.overlook(this.#picker.town, true);
  }

  async #joinFromMenu() {
    const [name, place] = [this.#name.value, this.#picker.place];
    const limitMs = Number(new FormData(this.#form).get("seconds")) * 1000;
    announce("Calling your dog…");
    try {
      this.#play({ token: await join(name, place), place, name, limitMs });
      history.replaceState(null, "", queryOf(place));
      sounds.bark();
    } catch (error) {
      this.#showMenu(isRefusal(error) ? error.message : "The hall cannot be reached. Try again.");
    }
  }

  /** The server gives a player who comes back the dog that they had. @param {Place} place */
  async #joinHunt(place) {
    const name = hallName();
    find("#finish").hidden = true;
    try {
      const token = await retry(() => join(name, place), isRefusal);
      this.#play({ token, place, name, limitMs: 0 });
    } catch (error) {
      if (!isRefusal(error)) throw error;
      announce(error.message);
    }
  }

  /** @param {Seat} seat */
  #play(seat) {
    const town = this.#towns.find(({ id }) => id === seat.place.mapId);
    if (!town) return this.#end(seat, { code: "mapNotFound", message: "That map has gone." });
    sessionStorage.setItem(SEAT_KEY, JSON.stringify(seat));
    this.#name.value = seat.name;
    find(`[name=seconds][value="${seat.limitMs / 1000}"]`, HTMLInputElement).checked = true;
    const session = new LiveSession(this.#view, town, seat.place, seat.token, (how) =>
      this.#end(seat, how),
    );
    this.#run = { seat, session, dashboard: new Dashboard(town, this.#view.portraits) };
    this.#view.rig.closeIn();
    enterPhase("playing");
  }

  #finish() {
    if (!this.#run) return;
    this.#run.finishing = true;
    this.#run.session.connection.retire();
  }

  /** @param {Seat} seat @param {Ending} ending */
  #end({ place, limitMs }, { code, message, record }) {
    sessionStorage.removeItem(SEAT_KEY);
    this.#run = undefined;
    if (place.night) announce(record ? `Time! You fetched ${record.score} points.` : message);
    else if (record) void showResult(record, `${place.mapId}.${limitMs}`, Boolean(place.room));
    else
      this.#showMenu(code === "unknownToken" ? "Your dog retired while you were away." : message);
  }

  #steer() {
    this.#run?.session.steer(this.#input.directions(this.#view.rig.quarterTurns));
  }

  /** @param {number} seconds since the last frame */
  #draw(seconds) {
    if (!this.#run) return this.#view.draw(seconds);
    const { seat, session, dashboard } = this.#run;
    this.#steer();
    session.draw(seconds);
    const { predictor, replica, now } = session;
    if (!predictor || !replica) return;
    if (seat.limitMs && seat.endsAt === undefined) {
      seat.endsAt = now + seat.limitMs;
      sessionStorage.setItem(SEAT_KEY, JSON.stringify(seat));
    }
    dashboard.show(predictor, replica.setting, now, seat.endsAt);
    if (now >= (seat.endsAt ?? Infinity) && !this.#run.finishing) this.#finish();
  }
}

const ready = await startUp();
if (ready) await new PlayPage(ready.view, ready.towns).start();
