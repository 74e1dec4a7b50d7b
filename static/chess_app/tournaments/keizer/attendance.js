// Who has come to a Keizer round: the organiser's ticks before it, and latecomers during it.
import { find, make } from "../../../hall/dom.js";
import { actionButton, nameOf, patch } from "../../../hall/events/drawing.js";
import { setup } from "../../../hall/events/state.js";
import { gettext, language } from "../../../hall/i18n.js";
import { playerName } from "../pairings.js";
import { nextRound, pendingBoards } from "../state.js";

/** @import { Round, TournamentState } from "../state.js" */

const STORAGE_KEY = `chess.present.${setup.url}`;
const collator = new Intl.Collator(language, { numeric: true });

/** @param {Round | null} round */
const playersIn = (round) =>
  round?.boards.flatMap(({ white, black }) => (black ? [white, black] : [white])) ?? [];

export class Attendance {
  /** @type {TournamentState} */
  #state = setup.state;
  #redraw;
  /**
   * The ticks outlast a reload, and a draft that a corrected result throws away.
   * @type {{ round: number, draft?: string, ids: number[] }}
   */
  #ticks = JSON.parse(sessionStorage.getItem(STORAGE_KEY) ?? '{"round": 0, "ids": []}');

  /** @param {() => void} redraw */
  constructor(redraw) {
    this.#redraw = redraw;
    find("#attendance .ticks").addEventListener("change", () => {
      const ticked = document.querySelectorAll("#attendance input:checked");
      this.#tick([...ticked].map((box) => Number(box.getAttribute("value"))));
    });
    find("#tick-all").addEventListener("click", () => this.#tick(this.#members.map((m) => m.id)));
    find("#tick-none").addEventListener("click", () => this.#tick([]));
    find("#tick-same").addEventListener("click", () => this.#tick(playersIn(this.#state.round)));
  }

  /** The ids of those who are ticked. */
  get present() {
    return this.#members.map(({ id }) => id).filter((id) => this.#ticks.ids.includes(id));
  }

  /** @param {Round} draft */
  differsFrom(draft) {
    const [paired, present] = [playersIn(draft), this.present];
    return paired.length !== present.length || paired.some((id) => !present.includes(id));
  }

  /** @param {TournamentState} state */
  show(state) {
    this.#state = state;
    const { draft, over } = state;
    const round = nextRound(state);
    if (draft && draft.version !== this.#ticks.draft) {
      this.#ticks = { round, draft: draft.version, ids: playersIn(draft) };
    } else if (round !== this.#ticks.round) {
      this.#ticks = { round, ids: [] };
    }
    sessionStorage.setItem(STORAGE_KEY, JSON.stringify(this.#ticks));
    const isPlaying = pendingBoards(state).length > 0;
    find("#attendance").hidden = over || isPlaying || !this.#members.length;
    this.#drawTicks();
    this.#drawLatecomers(isPlaying ? state.round : null);
  }

  /** By name, so that no score moves one under a finger. */
  get #members() {
    const playing = this.#state.standings.filter(({ status }) => status === "playing");
    return playing.sort((a, b) => collator.compare(a.name, b.name));
  }

  /** @param {number[]} ids */
  #tick(ids) {
    this.#ticks.ids = ids;
    this.#redraw();
  }

  #drawTicks() {
    const [members, present] = [this.#members, this.present];
    const ticks = members.map(({ id, name }) => {
      const box = make("input", { type: "checkbox", value: String(id) });
      return make("label", { className: "tick" }, box, nameOf(name));
    });
    const list = find("#attendance .ticks");
    patch(list, ticks);
    for (const box of list.querySelectorAll("input")) {
      box.checked = present.includes(Number(box.value));
    }
    const parts = { count: present.length, total: members.length };
    find("#attendance legend").textContent = gettext("Who is here? %(count)s of %(total)s", parts);
    find("#tick-same").hidden = !this.#state.round;
  }

  /** @param {Round | null} round the one that is being played */
  #drawLatecomers(round) {
    const paired = playersIn(round);
    /** @param {string} label @param {number} entrant @param {boolean} wanted */
    const late = (label, entrant, wanted) =>
      actionButton(
        label,
        { action: "late", round: round?.number ?? 0, entrant, wanted },
        { className: wanted ? "small" : "small danger" },
      );
    const buttons = this.#members
      .filter(({ id }) => !paired.includes(id))
      .map(({ id, name }) => late(name, id, true));
    const bye = round?.boards.find(({ black }) => !black);
    if (bye) {
      const name = `\u2068${playerName(this.#state, bye.white)}\u2069`;
      buttons.push(
        late(gettext("Take back the bye: %(name)s is not here", { name }), bye.white, false),
      );
    }
    find("#latecomers").hidden = !round || !buttons.length;
    patch(find("#latecomers .row"), round ? buttons : []);
  }
}
