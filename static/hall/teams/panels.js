// What a team mode shows between its games: the sides with Start, the countdown, and the result.
// Its elements are those of hall/teams/panels.html.
import { find, make, setText } from "../dom.js";
import { gettext, ngettext } from "../i18n.js";
import { showInvitation } from "../invitation.js";
import { showMessage } from "../messages.js";
import { Refusal } from "../orders.js";
import { guardTaps, onPress } from "../taps.js";
import { emblem, leadingSide, SIDES } from "./sides.js";

/**
 * @typedef {{ side: number, name: string, isHouse: boolean, isReady: boolean }} Seat
 *
 * @typedef {object} TeamsView what `Teams.view` gives
 * @property {"waiting" | "countdown" | "playing" | "result"} phase
 * @property {number | null} startsInMs
 * @property {number} houseLevel
 * @property {boolean} isNight
 * @property {[number, number] | null} lastScores
 * @property {Seat[]} seats
 *
 * @typedef {object} Actions each may throw a `Refusal`, which is shown
 * @property {(side: number) => unknown} chooseSide
 * @property {(level: number) => unknown} [chooseLevel] without it, the level is not offered
 * @property {() => unknown} ready
 */

/** The side and the goal stay up this long into the play, for someone who is new or late. */
const BRIEFING_MS = 4000;
const COUNT_EVERY_MS = 200;

export class TeamPanels {
  #panel = find("#team-panel");
  #briefing = find("#team-briefing");
  #ready = find("#team-ready", HTMLButtonElement);
  #level = find("#team-level select", HTMLSelectElement);
  #actions;
  #sides = SIDES.map(({ name }, side) => {
    const [score, list] = [make("b"), make("ul")];
    const label = gettext("Join %(side)s", { side: name });
    const join = make("button", { type: "button", className: "small" }, label);
    const box = make("div", {}, make("h3", {}, emblem(side), name, score), list, join);
    box.dataset.side = String(side);
    return { box, score, list, join };
  });
  /** @type {TeamsView | null} */
  #view = null;
  /** @type {Seat | null} */
  #own = null;
  #startsAt = 0;
  #briefedUntil = 0;
  #hasRoomCode = false;
  #timer = 0;

  /** @param {Actions} [actions] a big screen has none */
  constructor(actions) {
    find("#team-sides").append(...this.#sides.map(({ box }) => box));
    this.#actions = actions;
    if (!actions) return;
    onPress(this.#ready, () => actions.ready());
    this.#level.addEventListener("change", async () => {
      try {
        await actions.chooseLevel?.(Number(this.#level.value));
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        this.#level.value = String(this.#view?.houseLevel);
        showMessage(error.message);
      }
    });
    for (const [side, { join }] of this.#sides.entries()) {
      onPress(join, () => actions.chooseSide(side));
    }
  }

  /**
   * Call it with each view that the server sends.
   * @param {TeamsView} view
   * @param {number | null} seat the reader's, or null for a spectator
   * @param {{ replayUrl?: string | null, notes?: readonly string[] }} [result] `notes` are by seat
   */
  show(view, seat, { replayUrl, notes = [] } = {}) {
    const isNewPhase = view.phase !== this.#view?.phase;
    const isOver = view.phase === "result";
    this.#view = view;
    this.#own = seat === null ? null : view.seats[seat];
    this.#startsAt = performance.now() + (view.startsInMs ?? 0);
    if (isNewPhase) this.#briefedUntil = performance.now() + BRIEFING_MS;

    this.#drawHeading(view);
    this.#drawSides(view, isOver ? notes : []);
    this.#ready.hidden = !this.#own || view.isNight;
    this.#ready.disabled = Boolean(this.#own?.isReady);
    setText(this.#ready, isOver ? gettext("Play again") : gettext("Start"));
    this.#level.value = String(view.houseLevel);
    find("#team-level").hidden =
      this.#ready.hidden ||
      !this.#actions?.chooseLevel ||
      !view.seats.some(({ isHouse }) => isHouse);
    find("#team-links").hidden = !this.#own || view.isNight;
    const invitation = find("#team-invitation", HTMLDetailsElement);
    invitation.hidden = !this.#hasRoomCode || view.isNight;
    // Nobody can unfold it on a big screen, where a result needs the room.
    if (!this.#actions) invitation.open = !isOver && !view.isNight;
    // Whoever waits alone has come to invite others.
    else if (isNewPhase) invitation.open = view.phase === "waiting" && isAlone(view);
    const replay = find("#team-replay", HTMLAnchorElement);
    Object.assign(replay, { hidden: !(isOver && replayUrl), href: replayUrl ?? "" });

    const isOpen = isOver || view.phase === "waiting";
    if (this.#panel.hidden === isOpen) this.#panel.hidden = !isOpen;
    if (isNewPhase) this.#announce(view, isOpen);
    this.#count();
  }

  /** Offers a private room's link. @param {{ path: string, code?: string }} room */
  invite(room) {
    this.#hasRoomCode = true;
    find("#team-invitation").hidden = false;
    showInvitation(this.#panel, room);
  }

  /** For when the reader has left the room. */
  hide() {
    clearTimeout(this.#timer);
    this.#view = null;
    this.#panel.hidden = this.#briefing.hidden = true;
  }

  /** @param {TeamsView} view */
  #drawHeading({ phase, lastScores }) {
    const title = find("#team-title");
    const scores = phase === "result" ? lastScores : null;
    const winner = scores && leadingSide(scores);
    setText(title, scores ? resultText(winner) : (title.dataset.title ?? ""));
    title.dataset.side = String(winner ?? "");
    setText(find("#team-verdict"), scores ? this.#verdict(winner) : "");
    find("#team-goal").hidden = Boolean(scores);
    const own = find("#team-own");
    const side = this.#own?.side;
    own.dataset.side = String(side ?? "");
    own.replaceChildren(...(side === undefined ? [] : [emblem(side), ownSideText(side)]));
  }

  /** @param {number | null} winner */
  #verdict(winner) {
    if (!this.#own || winner === null) return "";
    return winner === this.#own.side ? gettext("Your team won!") : gettext("Your team lost.");
  }

  /** @param {TeamsView} view @param {readonly string[]} notes */
  #drawSides({ seats, phase, lastScores, isNight }, notes) {
    for (const [side, { box, score, list, join }] of this.#sides.entries()) {
      const team = seats.filter((seat) => seat.side === side);
      const row = (/** @type {Seat} */ seat) =>
        seatRow(seat, seat === this.#own, notes[seats.indexOf(seat)], isNight);
      list.replaceChildren(...team.map(row));
      setText(score, phase === "result" ? String(lastScores?.[side] ?? "") : "");
      box.classList.toggle("own", this.#own?.side === side);
      const hadFocus = document.activeElement === join;
      join.hidden = !this.#own || isNight || this.#own.side === side;
      join.disabled = !team.some(({ isHouse }) => isHouse);
      if (hadFocus && join.hidden) this.#ready.focus();
    }
  }

  /** @param {TeamsView} view @param {boolean} isOpen */
  #announce({ phase, lastScores }, isOpen) {
    const words = { waiting: "", playing: gettext("Go!"), countdown: this.#briefing.textContent };
    const score = `${find("#team-title").textContent} ${lastScores?.join(" : ")}`;
    setText(find("#team-news"), phase === "result" ? score : (words[phase] ?? ""));
    if (!isOpen || !this.#own) return;
    guardTaps(this.#panel);
    // The panel takes the focus, not its button: a player may still be holding Space to fire.
    find("#team-panel > section").focus({ preventScroll: true });
  }

  /** Counts down by the browser's own clock, since a view comes only when it has news. */
  #count() {
    clearTimeout(this.#timer);
    if (!this.#view) return;
    const { phase, startsInMs } = this.#view;
    const now = performance.now();
    const seconds = Math.max(1, Math.ceil((this.#startsAt - now) / 1000));
    const isBriefing = phase === "playing" && Boolean(this.#own) && now < this.#briefedUntil;
    this.#briefing.hidden = phase !== "countdown" && !isBriefing;
    setText(find("#team-count"), phase === "countdown" ? String(seconds) : "");
    setText(find("#team-status"), this.#status(this.#view, seconds));
    if (startsInMs !== null || isBriefing) {
      this.#timer = setTimeout(() => this.#count(), COUNT_EVERY_MS);
    }
  }

  /** @param {TeamsView} view @param {number} seconds */
  #status({ phase, startsInMs, isNight, seats }, seconds) {
    if (startsInMs !== null && isNight) {
      return ngettext(
        "The game starts when everyone is here, or in %(count)s second.",
        "The game starts when everyone is here, or in %(count)s seconds.",
        seconds,
      );
    }
    if (startsInMs !== null) {
      return ngettext(
        "The game starts when everyone is ready, or in %(count)s second.",
        "The game starts when everyone is ready, or in %(count)s seconds.",
        seconds,
      );
    }
    if (phase === "result") {
      return isNight ? gettext("The night goes on when every game is over.") : "";
    }
    if (!this.#own) return gettext("Waiting for players.");
    return seats.some(({ isHouse }) => isHouse) ? gettext("House bots play the empty seats.") : "";
  }
}

/** @param {TeamsView} view */
function isAlone({ seats, startsInMs }) {
  return startsInMs === null && seats.filter(({ isHouse }) => !isHouse).length === 1;
}

/** @param {number | null} winner */
function resultText(winner) {
  if (winner === null) return gettext("It is a draw");
  return gettext("%(side)s wins", { side: SIDES[winner].name });
}

/** @param {number} side */
function ownSideText(side) {
  return gettext("You play for %(side)s", { side: SIDES[side].name });
}

/**
 * @param {Seat} seat
 * @param {boolean} isOwn
 * @param {string | undefined} note
 * @param {boolean} isNight
 */
function seatRow({ name, isHouse, isReady }, isOwn, note, isNight) {
  const tags = [
    isOwn && gettext("you"),
    isHouse && gettext("bot"),
    isReady && !isNight && gettext("ready"),
    note,
  ];
  const small = make("small", {}, tags.filter(Boolean).join(" · "));
  return make("li", { className: isHouse ? "house" : "" }, make("bdi", {}, name), " ", small);
}
