// In a team mode: the editor's bot against one rival on many seeds, once from each side.
import { find, make } from "../../hall/dom.js";
import { gettext } from "../../hall/i18n.js";
import { emblem, SIDES } from "../../hall/teams/sides.js";
import { recordText } from "../outcomes.js";
import { inLanes } from "../runtime/runtime.js";
import { gameText, openPanel, resultOf } from "./bench.js";
import { tell } from "./compare.js";
import { opposition } from "./lineup.js";

/** @import { Estimate, NamedSource } from "../data.js" */
/** @import { Bench } from "./bench.js" */
/** @import { Lineup, Rival } from "./lineup.js" */

const TONES = { wins: "good", draws: "", losses: "bad" };
const SIGNS = { wins: "+", draws: "=", losses: "−" };

export class Series {
  #bench;
  #lineup;

  /** @param {Bench} bench @param {Lineup} lineup */
  constructor(bench, lineup) {
    this.#bench = bench;
    this.#lineup = lineup;
  }

  /** A bot that fails loses that game, and the series goes on. @param {AbortSignal} signal */
  async run(signal) {
    const bench = this.#bench;
    const { own: bot, setup } = bench;
    const { rival } = this.#lineup.match;
    const games = this.#drawGames(bot, rival, setup);
    const record = { wins: 0, draws: 0, losses: 0 };
    const progress = find("#compare-progress progress", HTMLProgressElement);
    Object.assign(progress, { value: 0, max: games.length });
    openPanel("compare");
    bench.clearFault();
    find("#compare-detail").textContent = "";
    const giveUp = () => tell(gettext("The match was stopped."));
    signal.addEventListener("abort", giveUp);
    const values = { count: games.length, name: rival.name };
    tell(gettext("Playing %(count)s games against “%(name)s”…", values), "busy");

    await inLanes(games, async ({ seed, match, button }) => {
      const trial = { source: bot.source, setup, seed, against: opposition(match) };
      const outcome = await bench.practice.play(trial, signal);
      const result = resultOf(outcome, match.side);
      record[result] += 1;
      progress.value += 1;
      button.append(make("b", {}, SIGNS[result]));
      button.ariaLabel = button.title = gameText(outcome, seed, match.side);
      Object.assign(button, { className: TONES[result], disabled: false });
      find("#compare-detail").textContent = recordText(record);
      if (!find("#fault").hasChildNodes()) bench.reportFailure(bot, match, outcome, seed);
    });
    const rate = await bench.practice.winRate(record.wins, record.draws, record.losses);
    signal.throwIfAborted();
    signal.removeEventListener("abort", giveUp);
    announce(rival, record, rate);
  }

  /** @param {NamedSource} bot @param {Rival} rival @param {unknown} setup */
  #drawGames(bot, rival, setup) {
    const length = Number(find("#seed-count", HTMLSelectElement).value);
    const seeds = Array.from({ length }, (_, index) => index + 1);
    const games = seeds.flatMap((seed) =>
      SIDES.map((_, side) => {
        const match = { rival, side };
        const onclick = () => {
          find("#seed", HTMLInputElement).valueAsNumber = seed;
          this.#lineup.side = side;
          find("#stage").scrollIntoView({ block: "nearest" });
          return this.#bench.watch(bot, seed, setup, match);
        };
        return {
          seed,
          match,
          button: make("button", { onclick, disabled: true }, emblem(side), seed),
        };
      }),
    );
    find("#series").replaceChildren(...games.map(({ button }) => button));
    return games;
  }
}

/** @param {Rival} rival @param {Parameters<typeof recordText>[0]} record @param {Estimate} rate */
function announce({ name }, record, { low, high }) {
  if (low > 0.5) tell(gettext("Better! Your bot beats “%(name)s”.", { name }), "good");
  else if (high < 0.5) tell(gettext("Not yet. “%(name)s” beats your bot.", { name }), "bad");
  else tell(gettext("Too close to tell. The difference may be luck."));
  find("#compare-detail").textContent = gettext(
    "Your bot won %(wins)s, drew %(draws)s and lost %(losses)s. In the long run it very likely (95 in 100) wins between %(low)s and %(high)s games of 100. Press a game to watch it.",
    { ...record, low: Math.round(100 * low), high: Math.round(100 * high) },
  );
}
