// What only a tournament's organiser does about players: adding them, and giving them byes.
import { find } from "../../hall/dom.js";
import { actionButton, patch, send } from "../../hall/events/drawing.js";
import { gettext, language, ngettext } from "../../hall/i18n.js";
import { onPress } from "../../hall/taps.js";
import { standingOf } from "./state.js";
import { terms } from "./terms.js";

export function wireAdding() {
  if (document.querySelector("#add-names")) {
    const field = find("#add-names textarea", HTMLTextAreaElement);
    onPress(find("#add-names button"), async () => {
      await add({ action: "add", names: field.value });
      field.value = "";
    });
  }
  if (document.querySelector("#add-class")) {
    onPress(find("#add-class"), () => add({ action: "addClass" }));
    onPress(find("#add-ticked"), async () => {
      const pupils = pupilTicks().flatMap((tick) => (tick.checked ? [tick.value] : []));
      if (pupils.length) await add({ action: "addPupils", pupils: pupils.join() });
      else find("#added").textContent = gettext("Tick at least one name.");
    });
  }
}

const pupilTicks = () =>
  /** @type {HTMLInputElement[]} */ ([...document.querySelectorAll("#add-pupils input")]);

/** Offers only the pupils who have not entered. @param {import("./state.js").TournamentState} state */
export function drawPupils(state) {
  const ticks = pupilTicks();
  if (!ticks.length) return;
  const entered = new Set(state.entrants.map(({ player }) => String(player)));
  for (const tick of ticks) {
    tick.parentElement?.toggleAttribute("hidden", entered.has(tick.value));
    tick.checked &&= !entered.has(tick.value);
  }
  const areAllIn = ticks.every((tick) => entered.has(tick.value));
  find("#add-pupils fieldset").hidden = areAllIn;
  find("#add-ticked").hidden = areAllIn;
}

/** @param {import("../../hall/events/drawing.js").Action} action */
async function add(action) {
  /** @type {{ added: number, leftOut: string[], titles?: string[] }} */
  const { added, leftOut, titles } = await send(action);
  const names = new Intl.ListFormat(language).format(leftOut.map((name) => `\u2068${name}\u2069`));
  const sentences = [
    added && ngettext("%(count)s player was added.", "%(count)s players were added.", added),
    names &&
      gettext("Left out, because the name is taken: %(names)s. For a namesake, add an initial.", {
        names,
      }),
    titles?.length &&
      gettext("Left out as titles or notes: %(rows)s", {
        rows: `\u2068${titles.join(" · ")}\u2069`,
      }),
  ];
  find("#added").textContent =
    sentences.filter(Boolean).join(" ") || gettext("They are all in already.");
}

/**
 * In an entrant's dialog: a button for each round in which they have not been paired.
 * @param {import("./state.js").TournamentState} state @param {number} entrant
 */
export function drawByes(state, entrant) {
  const { cells = [], byes } = standingOf(state, entrant) ?? {};
  const count = terms.isRoundRobin || !byes ? 0 : state.over ? cells.length : state.totalRounds;
  const buttons = Array.from({ length: count }, (_, index) => index + 1)
    .filter((round) => ["-Z", "-H", undefined].includes(cells[round - 1]))
    .map((round) => {
      const wanted = !byes?.includes(round);
      const action = { action: "bye", entrant, round, wanted };
      return actionButton(String(round), action, { ariaPressed: String(!wanted) });
    });
  find("#byes").hidden = !buttons.length;
  patch(find("#byes div"), buttons);
}
