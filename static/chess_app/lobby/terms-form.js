// The form that says what kind of game a player wants. It remembers their last choice.
import { find } from "../../hall/dom.js";

const STORAGE_KEY = "chess.terms";
const REMEMBERED = ["clock", "minutes", "increment", "rated"];

export class TermsForm {
  element = find("#terms", HTMLFormElement);

  constructor() {
    const remembered = new URLSearchParams(localStorage.getItem(STORAGE_KEY) ?? "");
    for (const [name, value] of remembered) {
      const field = this.element.elements.namedItem(name);
      if (field && "value" in field) field.value = value;
    }
    this.element.addEventListener("change", () => this.#update());
    this.element.addEventListener("submit", (event) => event.preventDefault());
    this.#update();
  }

  /** As `POST /chess/challenge/` takes them. */
  fields() {
    const chosen = this.#chosen();
    const other = `${Math.round(60 * Number(chosen.minutes))}+${Number(chosen.increment)}`;
    const clock = chosen.clock === "other" ? other : chosen.clock;
    const opponentS = Math.round(60 * Number(chosen.opponent_minutes ?? 0));
    return {
      clock,
      opponent_clock: opponentS ? clock.replace(/^\d+/, String(opponentS)) : "",
      color: chosen.color,
      rated: chosen.rated ?? "",
      fen: chosen.fen ?? "",
    };
  }

  #chosen() {
    return Object.fromEntries(
      [...new FormData(this.element)].map(([name, value]) => [name, String(value)]),
    );
  }

  #update() {
    const { clock, rated } = this.#chosen();
    showPart(find("#other-clock"), clock === "other");
    showPart(find("#odds"), !rated);
    if (!clock) find("[name=opponent_minutes]", HTMLInputElement).disabled = true;
    const kept = Object.entries(this.#chosen()).filter(([name]) => REMEMBERED.includes(name));
    localStorage.setItem(STORAGE_KEY, String(new URLSearchParams(kept)));
  }
}

/** Hidden fields are neither checked nor sent. @param {HTMLElement} part @param {boolean} isShown */
function showPart(part, isShown) {
  part.hidden = !isShown;
  for (const field of part.querySelectorAll("input")) field.disabled = !isShown;
}
