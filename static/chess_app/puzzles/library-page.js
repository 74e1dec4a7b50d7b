// Puzzles of one theme from the library, one after another.
import { find } from "../../hall/dom.js";
import { gettext } from "../../hall/i18n.js";
import { fetchAnswer, Refusal } from "../../hall/orders.js";
import { onPress } from "../../hall/taps.js";
import { show } from "./panel.js";
import { Solver } from "./solver.js";

const solver = new Solver({ hear: showSolved, ending: () => ({ controls: ["next"] }) });
let lastFen = "";

async function deal() {
  try {
    const dealt = await fetchAnswer(
      `${find("h1").dataset.deals}&after=${encodeURIComponent(lastFen)}`,
    );
    const again = gettext("You have done all of these. Here is one of them again.");
    const puzzle = { ...dealt, path: "step", fields: { ticket: dealt.ticket } };
    lastFen = dealt.fen;
    showSolved(dealt);
    solver.begin(puzzle, dealt.isRepeat ? again : undefined);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    solver.table.hide();
    show({ title: error.message, controls: ["next"] });
  }
}

/** @param {{ solved: number | null }} answer */
function showSolved({ solved }) {
  find("#counts").textContent = solved ? gettext("Solved so far: %(solved)s", { solved }) : "";
}

onPress(find("#next"), deal);
void deal();
