// The playing page: from the menu, through a run, to its result, and round again.
import { confirmAction } from "../hall/confirm.js";
import { find } from "../hall/dom.js";
import { reportField } from "../hall/forms.js";
import { gettext, ngettext } from "../hall/i18n.js";
import { fetchTicket, hallName, nameField, playerId, TicketRefused } from "../hall/identity.js";
import { Refusal } from "../hall/orders.js";
import { wireMuteSwitch } from "../hall/sound.js";
import { onPress } from "../hall/taps.js";
import { explain, fetchOwn, join } from "./api.js";
import { retireDog } from "./connection.js";
import { leadsTo, linkedPlace, placeOf, queryOf } from "./game/place.js";
import { Town } from "./game/town.js";
import { Input } from "./hud/input.js";
import { Run } from "./run.js";
import { Menu } from "./screens/menu.js";
import { announce } from "./screens/phases.js";
import { followCode, loadTown } from "./screens/places.js";
import { isUnseen, ResultScreen } from "./screens/result.js";
import { sounds } from "./sounds.js";
import { animate, startUp } from "./startup.js";

/** @import { Ending } from "./connection.js" */
/** @import { Outcome, Own, Place, RunFacts, Seat } from "./protocol.js" */
/** @import { View } from "./scene/view.js" */

/** Holds this tab's token, so that a reload goes straight on with the run. */
const SEAT_KEY = "dogs.seat";

class PlayPage {
  /** @type {Run | undefined} */
  #run;
  /** @type {Own} */
  #own = { seats: [], last: null };
  #input = new Input(() => this.#steer());
  #result = new ResultScreen();
  #isJoining = false;
  #view;
  #towns;
  #menu;

  /** @param {View} view @param {Town[]} towns */
  constructor(view, towns) {
    this.#view = view;
    this.#towns = towns;
    this.#menu = new Menu(view, towns);
    wireMuteSwitch(find(".mute"));
    find("#join").addEventListener("submit", (event) => {
      event.preventDefault();
      const place = this.#menu.picker.read();
      if (place) void this.#join(place, this.#menu.dash);
    });
    onPress(find("#play-rivals"), () => this.#playRivals());
    const withFriends = find("#rivals a", HTMLAnchorElement);
    withFriends.addEventListener("click", () => {
      const room = this.#menu.picker.readAsTyped()?.room;
      withFriends.search = room ? `?room=${room}` : "";
    });
    onPress(find("#resume"), () => this.#joinLike(this.#own.seats[0]));
    onPress(find("#last"), () => this.#own.last && this.#showResult(this.#own.last));
    onPress(find("#again"), () => this.#result.outcome && this.#joinLike(this.#result.outcome.run));
    onPress(find("#to-menu"), () => this.#showMenu());
    onPress(find("#finish"), () => this.#run?.finish());
    animate((seconds) => {
      this.#steer();
      (this.#run ?? view).draw(seconds);
    });
  }

  /** Give back the player's dog or result, unless the address leads somewhere else. */
  async start() {
    const link = linkedPlace();
    if (link.night) return this.#join({ mapId: link.mapId ?? "", night: link.night }, false);
    this.#own = await fetchOwn();
    const { seats, last } = this.#own;
    const seat = seats.find((each) => leadsTo(link, placeOf(each)));
    await Promise.all(seats.map(({ mapId }) => loadTown(mapId, this.#towns)));
    const held = JSON.parse(sessionStorage.getItem(SEAT_KEY) ?? "{}");
    const isHeld = seat && seat.dogId === held.dogId && playerId() === held.player;
    if (isHeld) return this.#play(placeOf(seat), held.token);
    if (!seat && last && isUnseen(last) && leadsTo(link, placeOf(last.run))) {
      if (await loadTown(last.run.mapId, this.#towns)) this.#menu.picker.fill(placeOf(last.run));
      return this.#showResult(last);
    }
    this.#menu.dash = seat?.dash ?? false;
    this.#menu.picker.fill(seat ? placeOf(seat) : link);
    this.#showMenu();
  }

  #showMenu(complaint = "") {
    this.#menu.show(this.#own.seats[0], this.#own.last, complaint);
  }

  /** @param {Outcome} outcome @param {string} [reason] why the dog was removed */
  async #showResult(outcome, reason = "") {
    const town = this.#townOf(outcome.run) ?? (await loadTown(outcome.run.mapId, this.#towns));
    if (!town) return this.#showMenu(explain({ code: "mapNotFound", message: "" }));
    this.#view.showTown(town);
    void this.#result.show(outcome, town, reason);
  }

  /** The name is settled here, so that the other page can start its game or enter the room at once. */
  async #playRivals() {
    const place = this.#menu.picker.readAsTyped();
    if (!place || !find("#join", HTMLFormElement).reportValidity()) return;
    await fetchTicket().then(
      () => location.assign(`/dogs/rivals/?${place.room ? `room=${place.room}` : "play=now"}`),
      (error) => this.#showRefusal(error),
    );
  }

  /** @param {Seat | RunFacts} earlier */
  #joinLike(earlier) {
    this.#menu.dash = earlier.dash;
    return this.#join(placeOf(earlier), earlier.dash);
  }

  /** @param {Place} place @param {boolean} dash */
  async #join(place, dash) {
    if (this.#run || this.#isJoining) return;
    this.#isJoining = true;
    announce(gettext("Calling your dog…"));
    try {
      await this.#enter(place, dash).catch((error) => {
        // Someone has opened the room in another town at the same moment.
        if (error.code === "roomElsewhere") return this.#enter(place, dash);
        throw error;
      });
    } catch (error) {
      this.#showRefusal(error);
    } finally {
      this.#isJoining = false;
    }
  }

  /** @param {Place} wanted @param {boolean} dash */
  async #enter(wanted, dash) {
    const place = await followCode(wanted, this.#towns);
    if (place.mode) {
      await fetchTicket();
      this.#showMenu();
      return location.assign(`/dogs/rivals/?room=${place.room}`);
    }
    if (!(await this.#makeWay(place, dash))) return this.#showMenu();
    const { authToken: token, playerId: dogId } = await join(place, { dash });
    sessionStorage.setItem(SEAT_KEY, JSON.stringify({ token, dogId, player: playerId() }));
    this.#play(place, token);
    sounds.bark();
  }

  /**
   * A player has one dog in a place, so one on the other kind of run has to finish first.
   * @param {Place} place @param {boolean} dash
   * @returns {Promise<boolean>} false if the player wants it to run on
   */
  async #makeWay(place, dash) {
    if (place.night || !playerId()) return true;
    this.#own = await fetchOwn();
    const seat = this.#own.seats.find((each) => leadsTo(place, placeOf(each)));
    if (!seat || seat.dash === dash) return true;
    const question = dash
      ? gettext("Your dog is still roaming here. Finish that run, and start a dash?")
      : gettext("Your dog is still on a dash here. Finish it, and roam freely?");
    const detail = gettext("Its points are kept, but not what is still in its bag.");
    if (!(await confirmAction({ question, detail, action: gettext("Finish") }))) return false;
    await retireDog(place, (await join(place, { dash: seat.dash })).authToken);
    return true;
  }

  /** @param {unknown} error */
  #showRefusal(error) {
    if (!(error instanceof Refusal || error instanceof TicketRefused)) throw error;
    if (linkedPlace().night) return refuseHunt(error);
    const field = error.code === "badName" && nameField();
    this.#showMenu(field ? "" : explain(error));
    if (field) reportField(field, error.message);
  }

  /** @param {Place} place @param {string} token */
  #play(place, token) {
    const town = this.#townOf(place);
    if (!town) return announce(explain({ code: "mapNotFound", message: "" }));
    const onEnd = (/** @type {Ending} */ ending) => {
      sessionStorage.removeItem(SEAT_KEY);
      this.#run = undefined;
      void (place.night ? endHunt(ending) : this.#end(place, ending));
    };
    this.#run = new Run(this.#view, town, place, token, onEnd);
    if (place.night) return;
    this.#menu.picker.fill(place);
    history.replaceState(null, "", queryOf(place));
  }

  /** @param {Place} place @param {Ending} ending */
  async #end(place, { outcome, ...ending }) {
    if (outcome) {
      const seats = this.#own.seats.filter((seat) => !leadsTo(place, placeOf(seat)));
      this.#own = { seats, last: outcome };
      sounds.finish();
      // A ticket brings "Playing as" up to date with a rename during the run.
      if (outcome.run.playerName !== hallName()) fetchTicket().catch(() => {});
      return this.#showResult(outcome, outcome.run.ending === "removed" ? ending.message : "");
    }
    // While this tab was cut off, the run ended or went on in another window.
    if (ending.code === "unknownToken") return this.start().catch((why) => this.#showRefusal(why));
    // A members-only hall tells nothing to someone whom it has just banned or logged out.
    this.#own = await fetchOwn().catch(() => ({ seats: [], last: null }));
    this.#showMenu(explain(ending));
  }

  /** @param {{ mapId: string }} place */
  #townOf({ mapId }) {
    return this.#towns.find(({ id }) => id === mapId);
  }

  #steer() {
    this.#run?.session.steer(this.#input.directions(this.#view.rig.quarterTurns));
  }
}

/** @param {{ code: string, message: string }} refusal */
function refuseHunt({ code, message }) {
  // The key in the address is malformed, or the visitor has no name and so is in no night.
  const isStranger = code === "invalidArgument" || code === "badName";
  announce(explain({ code: isStranger ? "notInHunt" : code, message }), gettext("Try again"));
}

/** @param {Ending} ending */
function endHunt({ outcome, ...ending }) {
  if (!outcome) return announce(explain(ending), gettext("Play here"));
  if (outcome.run.ending === "removed") return announce(ending.message);
  const { score } = outcome;
  announce(
    ngettext("Time! You fetched %(count)s point.", "Time! You fetched %(count)s points.", score),
  );
}

const ready = startUp(Town);
if (ready) await new PlayPage(ready.view, ready.towns).start();
