// Puzzles from one's own games: deals them, and says why when there is nothing to solve.
import { find } from "../../hall/dom.js";
import { gettext, ngettext } from "../../hall/i18n.js";
import { fetchAnswer, Refusal } from "../../hall/orders.js";
import { onPress } from "../../hall/taps.js";
import { Attempt } from "./attempt.js";
import { show, showCounts } from "./panel.js";
import { Table } from "./table.js";

const LOOK_AGAIN_MS = 3000;

const table = new Table();
/** @type {Attempt | undefined} */
let attempt;
let timer = 0;

async function deal({ early = false } = {}) {
  clearTimeout(timer);
  table.close();
  try {
    const dealt = await fetchAnswer(early ? "next.json?early" : "next.json");
    find("main").classList.toggle("has-none", !dealt.puzzle);
    if (dealt.counts) showCounts(dealt.counts);
    if (dealt.puzzle) {
      attempt = new Attempt(dealt.puzzle, table);
      return;
    }
    explainWait(dealt);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    show({ title: error.message });
  }
  table.hide();
  timer = setTimeout(deal, LOOK_AGAIN_MS);
}

/** @param {{ nextIn: string | null, gamesToCome: number }} dealt */
function explainWait({ nextIn, gamesToCome }) {
  const controls = nextIn ? ["play", "early"] : ["play"];
  if (gamesToCome) {
    const detail = ngettext(
      "Stockfish goes through %(count)s game of yours when it has nothing else to do.",
      "Stockfish goes through %(count)s games of yours when it has nothing else to do.",
      gamesToCome,
    );
    show({ title: gettext("Looking for puzzles…"), detail, controls });
  } else if (nextIn) {
    const detail = gettext("The next one comes back in %(time)s.", { time: nextIn });
    show({ title: gettext("All done for now"), detail, controls });
  } else {
    const detail = gettext(
      "Play a game to its end. Wherever you go wrong, you get a second chance here.",
    );
    show({ title: gettext("No puzzles yet"), detail, controls });
  }
}

onPress(find("#next"), deal);
onPress(find("#early"), () => deal({ early: true }));
onPress(find("#retry"), () => attempt?.open());
onPress(find("#give-up"), () => attempt?.giveUp());
void deal();
