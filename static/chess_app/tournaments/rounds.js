// The card with one round's pairings: the latest, unless the reader has chosen another.
import { find, make } from "../../hall/dom.js";
import { gettext } from "../../hall/i18n.js";
import { fetchAnswer } from "../../hall/orders.js";
import { patch } from "./drawing.js";
import { boardRows } from "./pairings.js";

/** @import { Bulletin, Round, Setup } from "./bulletin.js" */
/** @import { Organiser } from "./organiser.js" */

export class RoundCard {
  #setup;
  #organiser;
  #choice = find("#round-choice", HTMLSelectElement);
  #bulletin;
  /** @type {number | null | undefined} */
  #mine;
  #latest = 0;
  #draws = 0;

  /** @param {Setup} setup @param {Organiser | null} organiser */
  constructor(setup, organiser) {
    this.#setup = setup;
    this.#organiser = organiser;
    this.#bulletin = setup.bulletin;
    this.#choice.addEventListener("change", () => this.#drawChosen());
  }

  /** @param {Bulletin} bulletin @param {number | null | undefined} mine */
  show(bulletin, mine) {
    this.#bulletin = bulletin;
    this.#mine = mine;
    const latest = (this.#draft ?? bulletin.round)?.number ?? 0;
    if (latest !== this.#latest) {
      const options = Array.from({ length: latest }, (_, index) =>
        make(
          "option",
          { value: `${index + 1}` },
          gettext("Round %(number)s", { number: index + 1 }),
        ),
      );
      this.#choice.replaceChildren(...options);
      this.#choice.value = String(latest);
      this.#choice.hidden = latest < 2;
      this.#latest = latest;
    }
    find("#pairings").hidden = !latest;
    if (latest) void this.#drawChosen();
  }

  get #draft() {
    return this.#organiser ? this.#bulletin.draft : null;
  }

  async #drawChosen() {
    const [number, draw] = [Number(this.#choice.value), ++this.#draws];
    const round =
      [this.#draft, this.#bulletin.round].find((each) => each?.number === number) ??
      // It is refused only if the tournament has gone, which the socket tells too.
      (await fetchAnswer(`${this.#setup.url}rounds/${number}.json`).catch(() => null));
    if (round && draw === this.#draws) this.#draw(round);
  }

  /** @param {Round} round */
  #draw(round) {
    const { number, boards } = round;
    const isDraft = number === this.#draft?.number;
    const parts = this.#organiser?.partsOf(round, isDraft);
    patch(
      find(".pairings tbody"),
      boardRows(boards, this.#bulletin, { mine: this.#mine, ...parts }),
    );
    find("#swap-help").hidden = !isDraft;
    find("#pairings-title").textContent = isDraft
      ? gettext("Round %(number)s: draft", { number })
      : gettext("Round %(number)s", { number });

    const paired = new Set(boards.flatMap(({ white, black }) => [white, black]));
    const names = this.#bulletin.standings
      .filter(({ id, status }) => status === "playing" && !paired.has(id))
      .map(({ name }) => `\u2068${name}\u2069`);
    const list = new Intl.ListFormat(document.documentElement.lang).format(names);
    find("#unpaired").hidden = !names.length;
    find("#unpaired").textContent = gettext("Not in this round: %(names)s", { names: list });
  }
}
