// What a tournament adds to the reader's own card: where they play, how it went, and byes.
import { find, make } from "../../hall/dom.js";
import { actionButton, nameOf, patch } from "../../hall/events/drawing.js";
import { ownEntrant, setup } from "../../hall/events/state.js";
import { gettext, interpolate } from "../../hall/i18n.js";
import { playerName } from "./pairings.js";
import { isPending, nextRound, standingOf } from "./state.js";
import { terms } from "./terms.js";

/** @import { Board, Standing, TournamentState } from "./state.js" */

/** By the last letter of a crosstable's cell. @type {Record<string, string>} */
const OUTCOMES = {
  1: gettext("You won against %(name)s in round %(number)s."),
  "=": gettext("You drew with %(name)s in round %(number)s."),
  0: gettext("You lost to %(name)s in round %(number)s."),
  "+": gettext("You won round %(number)s by forfeit: %(name)s did not play."),
  "-": gettext("You lost round %(number)s against %(name)s by forfeit."),
  U: terms.isKeizer
    ? gettext("You have the bye in round %(number)s. It is worth two thirds of your value.")
    : gettext("You have the bye in round %(number)s. It is worth a point."),
};

export class You {
  #finder = document.querySelector("#finder");
  #storageKey = `chess.entry.${setup.url}`;

  /** @param {() => void} onFound the reader has picked their name */
  constructor(onFound) {
    this.#finder?.addEventListener("change", () => {
      localStorage.setItem(this.#storageKey, find("#finder select", HTMLSelectElement).value);
      onFound();
    });
  }

  /** The reader's own, or that of a typed name that they have picked. @param {TournamentState} state */
  standing(state) {
    const picked = Number(localStorage.getItem(this.#storageKey));
    return standingOf(state, ownEntrant(state)?.id ?? picked);
  }

  /** @param {TournamentState} state */
  show(state) {
    const [me, own] = [this.standing(state), ownEntrant(state)];
    const news = me ? this.#news(state, me) : [];
    patch(find("#own-news"), news);
    find("#own-news").hidden = !news.length;
    patch(
      find("#own-bye"),
      me && own?.status === "playing" && !terms.isKeizer ? this.#byeButtons(state, me) : [],
    );
    const mayFind = !own && !setup.isOrganiser && state.standings.length > 0;
    if (this.#finder) this.#showFinder(state, mayFind, me);
  }

  /** @param {TournamentState} state @param {Standing} me */
  #news(state, me) {
    const { round } = state;
    if (!round) return [];
    const board = round.boards.find(({ white, black }) => white === me.id || black === me.id);
    if (board && isPending(board)) return this.#pairing(state, board, me);
    if (!board && (state.over || me.status !== "playing")) return [];
    const sentence =
      OUTCOMES[me.cells[me.cells.length - 1].slice(-1)] ?? gettext("You sit out round %(number)s.");
    const name = nameOf(
      playerName(state, board?.white === me.id ? board.black : (board?.white ?? null)),
    );
    return [
      make("h2", {}, ...interpolate(sentence, { name, number: new Text(`${round.number}`) })),
    ];
  }

  /** @param {TournamentState} state @param {Board} board @param {Standing} me */
  #pairing(state, { number, white, black }, me) {
    const isWhite = white === me.id;
    const name = nameOf(playerName(state, isWhite ? black : white));
    const sentence = isWhite
      ? gettext("You have White against %(name)s.")
      : gettext("You have Black against %(name)s.");
    const parts = { round: state.round?.number ?? 0, number };
    return [
      make("h2", { className: "own-board" }, gettext("Round %(round)s, board %(number)s", parts)),
      make("p", { className: "own-opponent" }, ...interpolate(sentence, { name })),
    ];
  }

  /** @param {TournamentState} state @param {Standing} me */
  #byeButtons(state, { byes }) {
    const round = nextRound(state);
    const hasAsked = byes.includes(round);
    const mayAsk = !terms.isRoundRobin && !byes.length && round < state.totalRounds;
    if (state.over || !(hasAsked || mayAsk)) return [];
    const label = hasAsked
      ? gettext("Play round %(number)s after all", { number: round })
      : gettext("Sit out round %(number)s for half a point", { number: round });
    const action = { action: "bye", round, wanted: !hasAsked };
    return [actionButton(label, action, { className: "small", route: "bye" })];
  }

  /** @param {TournamentState} state @param {boolean} isShown @param {Standing | undefined} me */
  #showFinder({ standings }, isShown, me) {
    const select = find("#finder select", HTMLSelectElement);
    const byName = standings.toSorted((a, b) => a.name.localeCompare(b.name));
    const options = byName.map(({ id, name }) => make("option", { value: String(id) }, name));
    patch(select, [make("option", { value: "" }, "–"), ...options]);
    select.value = String(me?.id ?? "");
    find("#finder").hidden = !isShown;
  }
}
