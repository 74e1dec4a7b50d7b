// The card with one round's pairings: the latest, unless the reader has chosen another.
import { find, make } from "../../hall/dom.js";
import { patch } from "../../hall/events/drawing.js";
import { setup } from "../../hall/events/state.js";
import { gettext } from "../../hall/i18n.js";
import { fetchAnswer } from "../../hall/orders.js";
import { boardRows } from "./pairings.js";

/** @import { TournamentState, Round } from "./state.js" */
/** @import { Organiser } from "./organiser.js" */

export class RoundCard {
  #organiser;
  #choice = find("#round-choice", HTMLSelectElement);
  /** @type {TournamentState} */
  #state = setup.state;
  /** @type {number | null | undefined} */
  #mine;
  #latest = 0;
  #draws = 0;

  /** @param {Organiser | null} organiser */
  constructor(organiser) {
    this.#organiser = organiser;
    this.#choice.addEventListener("change", () => this.#drawChosen());
  }

  /** @param {TournamentState} state @param {number | null | undefined} mine */
  show(state, mine) {
    this.#state = state;
    this.#mine = mine;
    const latest = (this.#state.draft ?? state.round)?.number ?? 0;
    if (latest !== this.#latest) {
      const options = Array.from({ length: latest }, (_, index) =>
        make(
          "option",
          { value: `${index + 1}` },
          gettext("Round %(number)s", { number: index + 1 }),
        ),
      );
      // A correction throws the draft away, and the corrected round stays in view.
      const shown = latest < this.#latest ? Math.min(latest, Number(this.#choice.value)) : latest;
      this.#choice.replaceChildren(...options);
      this.#choice.value = String(shown);
      this.#choice.hidden = latest < 2;
      this.#latest = latest;
    }
    find("#pairings").hidden = !latest;
    if (latest) void this.#drawChosen();
  }

  async #drawChosen() {
    const [number, draw] = [Number(this.#choice.value), ++this.#draws];
    const round =
      [this.#state.draft, this.#state.round].find((each) => each?.number === number) ??
      // It is refused only if the tournament has gone, which the socket tells too.
      (await fetchAnswer(`${setup.url}rounds/${number}.json`).catch(() => null));
    if (round && draw === this.#draws) this.#draw(round);
  }

  /** @param {Round} round */
  #draw(round) {
    const { number, day, boards } = round;
    const isDraft = number === this.#state.draft?.number;
    const parts = this.#organiser?.partsOf(round, isDraft);
    patch(find(".pairings tbody"), boardRows(boards, this.#state, { mine: this.#mine, ...parts }));
    find("#round-day").textContent = day;
    find("#swap-help").hidden = !isDraft;
    find("#pairings-title").textContent = isDraft
      ? gettext("Round %(number)s: draft", { number })
      : gettext("Round %(number)s", { number });

    const paired = new Set(boards.flatMap(({ white, black }) => [white, black]));
    const names = this.#state.standings
      .filter(({ id, status }) => status === "playing" && !paired.has(id))
      .map(({ name }) => `\u2068${name}\u2069`);
    const list = new Intl.ListFormat(document.documentElement.lang).format(names);
    find("#unpaired").hidden = !names.length;
    find("#unpaired").textContent = gettext("Not in this round: %(names)s", { names: list });
  }
}
