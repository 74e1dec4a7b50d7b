// In a team mode: whom the editor's bot plays, on which side, and which member is inspected.
import { find, make } from "../../hall/dom.js";
import { gettext } from "../../hall/i18n.js";
import { houseName } from "../outcomes.js";
import { work } from "./orders.js";

/** @import { NamedSource } from "../data.js" */
/** @import { Versions } from "./versions.js" */

/**
 * @typedef {NamedSource & { level?: number }} Rival one with a `level` is the house's
 * @typedef {{ rival: Rival, side: number }} Match `side` is that of the player's bot
 */

export class Lineup {
  /** Called when another member is chosen. */
  onMember = () => {};
  #versions;
  #choice = find("#rival", HTMLSelectElement);
  #side = find("#side", HTMLSelectElement);
  #member = find("#member", HTMLSelectElement);
  /** @type {Rival[]} */
  #offered = [];

  /** @param {Versions} versions @param {number} teamSize */
  constructor(versions, teamSize) {
    this.#versions = versions;
    versions.onChange = () => this.#offerRivals();
    this.#offerRivals();
    this.#choice.addEventListener("change", () => this.#showIdea());
    for (let number = 1; number <= teamSize; number++) {
      this.#member.append(make("option", {}, gettext("Member %(number)s", { number })));
    }
    this.#member.addEventListener("change", () => this.onMember());
  }

  /** @returns {Match} */
  get match() {
    return { rival: this.#offered[this.#choice.selectedIndex], side: this.#side.selectedIndex };
  }

  set side(/** @type {number} */ side) {
    this.#side.selectedIndex = side;
  }

  /** From 0 up. */
  get member() {
    return this.#member.selectedIndex;
  }

  #offerRivals() {
    const first = houseRival(work.lesson?.opponent ?? 1);
    const chosen = (this.#offered[this.#choice.selectedIndex] ?? first).name;
    const house = (work.houseIdeas ?? []).map((_, at) => houseRival(at + 1));
    this.#offered = [...house, ...this.#versions.all];
    const options = this.#offered.map(({ name }) =>
      make("option", { selected: name === chosen }, name),
    );
    this.#choice.replaceChildren(...options);
    this.#showIdea();
  }

  #showIdea() {
    const { name, level } = this.match.rival;
    const idea = level ? work.houseIdeas?.[level - 1] : "";
    find("#idea").textContent = idea ? gettext("%(name)s: %(idea)s", { name, idea }) : "";
  }
}

/** @param {number} level @returns {Rival} */
export const houseRival = (level) => ({ name: houseName(level), source: "", level });

/** As `Practice.play` takes it. @param {Match} [match] */
export function opposition(match) {
  return match && { rival: match.rival.level ?? match.rival.source, side: match.side };
}
