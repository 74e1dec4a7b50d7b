// The reader's own card: joining, where they play, and what they may ask for.
import { find, make } from "../../hall/dom.js";
import { gettext, interpolate } from "../../hall/i18n.js";
import { isPending, nextRound, pointsText, resultText, standingOf } from "./bulletin.js";
import { nameOf, orderButton, patch } from "./drawing.js";
import { playerName } from "./pairings.js";

/** @import { Board, Bulletin, Entry, Setup, Standing } from "./bulletin.js" */

export class You {
  #setup;
  #finder = document.querySelector("#finder");
  #storageKey;

  /** @param {Setup} setup @param {() => void} onFound the reader has picked their name */
  constructor(setup, onFound) {
    this.#setup = setup;
    this.#storageKey = `chess.entry.${setup.url}`;
    this.#finder?.addEventListener("change", () => {
      localStorage.setItem(this.#storageKey, find("#finder select", HTMLSelectElement).value);
      onFound();
    });
  }

  /** The reader's entry: their own, or a typed name that they have picked. @param {Bulletin} bulletin */
  standing(bulletin) {
    const picked = Number(localStorage.getItem(this.#storageKey));
    return standingOf(bulletin, this.#setup.entry) ?? standingOf(bulletin, picked);
  }

  /** @param {Bulletin} bulletin */
  show(bulletin) {
    const { entry, isOrganiser, isInHall } = this.#setup;
    const me = this.standing(bulletin);
    const isOwn = me !== undefined && me.id === entry;
    const own = isOwn ? me : bulletin.unlisted.find(({ id }) => id === entry);
    const mayJoin = !me && !own && !bulletin.over && bulletin.takesEntries;
    const mayFind = !isInHall && !isOwn && !isOrganiser && bulletin.standings.length > 0;
    const news = this.#ownNews(bulletin, own, me);
    patch(find("#own-news"), news);
    patch(find("#own-orders"), own && !bulletin.over ? this.#orders(bulletin, own) : []);
    find("#join").hidden = !mayJoin;
    if (this.#finder) this.#showFinder(bulletin, mayFind, me);
    find("#you").hidden = !news.length && !mayJoin && !mayFind;
  }

  /** @param {Bulletin} bulletin @param {Entry | undefined} own @param {Standing | undefined} me */
  #ownNews(bulletin, own, me) {
    if ((own ?? me)?.status === "removed")
      return [make("p", {}, gettext("The organiser has removed you from this tournament."))];
    if (me) return this.#news(bulletin, me);
    return own && !bulletin.over ? [make("h2", {}, gettext("You are not being paired."))] : [];
  }

  /** @param {Bulletin} bulletin @param {Standing} me */
  #news(bulletin, me) {
    const { round, over, standings } = bulletin;
    const board = round?.boards.find(({ white, black }) => white === me.id || black === me.id);
    const parts = { place: me.place, points: pointsText(me.points), count: standings.length };
    const place = gettext("Place %(place)s of %(count)s. Points: %(points)s", parts);
    if (over) return round ? [make("h2", {}, place)] : [];
    if (board && isPending(board)) return this.#pairing(bulletin, board, me);
    const lines = [make("h2", {}, this.#situation(bulletin, board, me))];
    if (round) lines.push(make("p", {}, place));
    if (me.status === "playing") {
      const next = this.#setup.isInHall
        ? gettext("Keep this page open. It takes you to your game when the round begins.")
        : gettext("Keep this page open. It shows your board when the round begins.");
      if (nextRound(bulletin) <= bulletin.totalRounds)
        lines.push(make("p", { className: "muted" }, next));
    }
    return lines;
  }

  /** @param {Bulletin} bulletin @param {Board | undefined} board @param {Standing} me */
  #situation({ round }, board, me) {
    if (me.status !== "playing") return gettext("You are not being paired.");
    if (!round) return gettext("You are in.");
    const parts = { number: round.number, result: resultText(board?.result ?? "") };
    if (!board) return gettext("You sit out round %(number)s.", parts);
    if (!board.black)
      return gettext("You have the bye in round %(number)s. It is worth a point.", parts);
    return gettext("Your result in round %(number)s: %(result)s", parts);
  }

  /** @param {Bulletin} bulletin @param {Board} board @param {Standing} me */
  #pairing(bulletin, { number, white, black, url }, me) {
    const isWhite = white === me.id;
    const name = nameOf(playerName(bulletin, isWhite ? black : white));
    const sentence = isWhite
      ? gettext("You have White against %(name)s.")
      : gettext("You have Black against %(name)s.");
    const parts = { round: bulletin.round?.number ?? 0, number };
    const go = make(
      "a",
      { className: "button primary big", href: url ?? "" },
      gettext("Go to your game"),
    );
    return [
      make("h2", { className: "own-board" }, gettext("Round %(round)s, board %(number)s", parts)),
      make("p", { className: "own-opponent" }, ...interpolate(sentence, { name })),
      ...(url ? [go] : []),
    ];
  }

  /** @param {Bulletin} bulletin @param {Entry} own */
  #orders(bulletin, { status, byes }) {
    const path = `${this.#setup.url}play`;
    const round = nextRound(bulletin);
    if (status === "withdrawn") {
      return [
        orderButton(gettext("Come back"), path, { action: "return" }, { className: "primary" }),
      ];
    }
    if (status !== "playing" || round > bulletin.totalRounds) return [];
    const withdraw = orderButton(
      gettext("Withdraw"),
      path,
      { action: "withdraw" },
      {
        className: "small danger",
        question: gettext("Withdraw from the tournament?"),
        detail: gettext("You get no more pairings. You can come back."),
      },
    );
    const hasAsked = byes.includes(round);
    const mayAsk = !this.#setup.isRoundRobin && !byes.length && round < bulletin.totalRounds;
    if (!hasAsked && !mayAsk) return [withdraw];
    const label = hasAsked
      ? gettext("Play round %(number)s after all", { number: round })
      : gettext("Sit out round %(number)s for half a point", { number: round });
    const order = { action: "bye", round, wanted: !hasAsked };
    return [orderButton(label, path, order, { className: "small" }), withdraw];
  }

  /** @param {Bulletin} bulletin @param {boolean} isShown @param {Standing | undefined} me */
  #showFinder({ standings }, isShown, me) {
    const select = find("#finder select", HTMLSelectElement);
    const byName = standings.toSorted((a, b) => a.name.localeCompare(b.name));
    const options = byName.map(({ id, name }) => make("option", { value: String(id) }, name));
    patch(select, [make("option", { value: "" }, "–"), ...options]);
    select.value = String(me?.id ?? "");
    find("#finder").hidden = !isShown;
  }
}
