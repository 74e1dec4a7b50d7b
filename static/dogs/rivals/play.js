// The playing page of rivals: from its menu into a room, which then goes from game to game.
import { find } from "../../hall/dom.js";
import { reportField } from "../../hall/forms.js";
import { gettext } from "../../hall/i18n.js";
import { hallName, nameField, TicketRefused } from "../../hall/identity.js";
import { showMessage } from "../../hall/messages.js";
import { Refusal } from "../../hall/orders.js";
import { wireMuteSwitch } from "../../hall/sound.js";
import { TeamPanels } from "../../hall/teams/panels.js";
import { ScoreBar } from "../../hall/teams/score-bar.js";
import { readTeamSettings } from "../../hall/teams/settings.js";
import { join } from "../api.js";
import { isRoomCode } from "../game/place.js";
import { Input } from "../hud/input.js";
import { announce, enterPhase } from "../screens/phases.js";
import { PlacePicker } from "../screens/places.js";
import { animate, startUp } from "../startup.js";
import { explainRivals } from "./endings.js";
import { linkedRoom, newCode } from "./game/place.js";
import { MirroredTown } from "./game/town.js";
import { RivalsDashboard } from "./hud/dashboard.js";
import { FOLLOW_DISTANCE, showArena } from "./scene/arena.js";
import { RivalsSession, townOf } from "./session.js";

/** @import { Ending } from "../connection.js" */
/** @import { Place } from "../protocol.js" */
/** @import { View } from "../scene/view.js" */
/** @import { Settings } from "./game/place.js" */

class RivalsPage {
  /** @type {RivalsSession | undefined} */
  #session;
  /** @type {RivalsDashboard | undefined} */
  #dashboard;
  #isJoining = false;
  #form = find("#join", HTMLFormElement);
  #input = new Input(() => this.#steer());
  #picker;
  scoreBar = new ScoreBar(find("[data-during=playing]"));
  panels = new TeamPanels({
    chooseSide: (side) => this.#session?.connection.socket.emit("chooseSide", side),
    chooseLevel: (level) => this.#session?.connection.socket.emit("chooseLevel", level),
    ready: () => this.#session?.connection.socket.emit("ready"),
  });

  /** @param {View} view @param {MirroredTown[]} towns */
  constructor(view, towns) {
    this.view = view;
    this.towns = towns;
    this.#picker = new PlacePicker(towns, () => this.#preview());
    wireMuteSwitch(find(".mute"));
    this.#form.addEventListener("submit", (event) => {
      event.preventDefault();
      this.#joinAsChosen(event.submitter?.id !== "with-friends");
    });
    animate((seconds) => this.#draw(seconds));
  }

  /** A link to a room leads into it at once, if the visitor has a name. */
  start() {
    const { place, settings } = linkedRoom();
    const mapId = townOf(this.towns, place.mapId ?? "").id;
    if (place.night) return this.#join({ ...place, mapId }, {});
    this.#picker.fill({ mapId, room: place.room });
    for (const [name, value] of Object.entries(settings)) {
      const option = this.#form.querySelector(`[name=${name}] [value="${value}"]`);
      if (option instanceof HTMLOptionElement) option.selected = true;
    }
    const isWanted = place.room ? isRoomCode(place.room) : location.search === "?play=now";
    if (isWanted && hallName()) return this.#joinAsChosen(true);
    this.#showMenu("", isWanted ? place.room : undefined);
  }

  /** @param {MirroredTown} town */
  onTown(town) {
    this.#dashboard = new RivalsDashboard(town, this.view.portraits);
  }

  /** @param {Ending} ending */
  onEnd = (ending) => {
    const isOver = this.#session?.game?.teams.phase === "result";
    if (linkedRoom().place.night && isOver && ending.code === "roomClosed") return;
    this.#session = undefined;
    this.panels.hide();
    // While this tab was cut off, the room closed for want of players.
    if (ending.code === "unknownToken") void this.start();
    else this.#refuse(ending);
  };

  /** @param {boolean} startsAtOnce unless the code of a room was given */
  #joinAsChosen(startsAtOnce) {
    const chosen = this.#picker.read();
    if (!chosen) return this.#showMenu();
    const room = chosen.room ?? newCode(this.#form.dataset.codeLetters ?? "");
    const wishes = { ...readTeamSettings(this.#form), ready: startsAtOnce && !chosen.room };
    void this.#join({ ...chosen, room, mode: "rivals" }, wishes);
  }

  /** @param {Place} place @param {Settings & { ready?: boolean }} wishes */
  async #join(place, wishes) {
    if (this.#session || this.#isJoining) return;
    this.#isJoining = true;
    announce(gettext("Calling your dog…"));
    try {
      const { authToken, mapId = place.mapId } = await join(place, wishes);
      if (place.room && mapId !== place.mapId) {
        const values = { room: place.room, town: townOf(this.towns, mapId).name };
        showMessage(gettext("Room %(room)s plays in %(town)s.", values));
      }
      this.#session = new RivalsSession(this, { ...place, mapId }, authToken);
      this.view.rig.closeIn(FOLLOW_DISTANCE);
      find("#leave").hidden = Boolean(place.night);
      enterPhase("playing");
    } catch (error) {
      if (!(error instanceof Refusal || error instanceof TicketRefused)) throw error;
      this.#refuse(error);
    } finally {
      this.#isJoining = false;
    }
  }

  /** @param {{ code: string, message: string }} refusal */
  #refuse(refusal) {
    if (linkedRoom().place.night) return announce(explainRivals(refusal), gettext("Try again"));
    if (refusal.code === "takenOver") return announce(explainRivals(refusal), gettext("Play here"));
    const isFull = refusal.code === "gameFull";
    const watch = find("#watch", HTMLAnchorElement);
    watch.search = isFull ? `?room=${this.#picker.read()?.room ?? ""}` : "";
    watch.textContent = isFull ? gettext("Watch this game") : gettext("Big screen");
    const field = refusal.code === "badName" && nameField();
    this.#showMenu(field ? "" : explainRivals(refusal));
    if (field) reportField(field, refusal.message);
  }

  /** @param {string} [invitedTo] a room's code, which leaves nothing to choose but a name */
  #showMenu(complaint = "", invitedTo = undefined) {
    find("#complaint").textContent = complaint;
    const invited = find("#invited");
    invited.hidden = !invitedTo;
    invited.textContent = gettext("You are invited to room %(room)s.", { room: invitedTo ?? "" });
    find("#room-choices").hidden = find("#with-friends").hidden = Boolean(invitedTo);
    enterPhase("menu");
    nameField()?.focus();
    this.#preview();
  }

  #preview() {
    if (document.body.dataset.phase !== "menu") return;
    const town = townOf(this.towns, this.#picker.town.id);
    showArena(this.view, town).update(undefined, 0, 0);
    this.view.preview(town);
  }

  /** @param {number} seconds since the last frame */
  #draw(seconds) {
    const session = this.#session;
    this.#steer();
    (session ?? this.view).draw(seconds);
    if (session?.game) this.#dashboard?.show(session.game, session.now, session.predictor?.dog);
  }

  #steer() {
    this.#session?.steer(this.#input.directions(this.view.rig.quarterTurns));
  }
}

const ready = startUp(MirroredTown);
if (ready) await new RivalsPage(ready.view, ready.towns).start();
