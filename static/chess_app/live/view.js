// Shows a game between people on its page.
import { find } from "../../hall/dom.js";
import { gettext, ngettext } from "../../hall/i18n.js";
import { guardTaps, onPress } from "../../hall/taps.js";
import { announce, HurryWarning } from "../game/announcer.js";
import { closeDialogs } from "../game/dialogs.js";
import { showClock } from "../game/seats.js";
import { remark, Table } from "../game/table.js";
import { opposite, turnOf } from "../rules/timeline.js";
import { promptOf } from "./prompts.js";

/** @import { Color } from "chess.js" */

const TITLE = document.title;

export class LiveView {
  #game;
  #table;
  /** By the id of each seat's element. @type {[string, Color][]} */
  #seats;
  /** @type {import("./prompts.js").Prompt | null} */
  #prompt = null;
  #hurry = new HurryWarning();
  #shown;

  /** @param {import("./game.js").LiveGame} game */
  constructor(game) {
    this.#game = game;
    this.#shown = game.state;
    this.#table = new Table(game, () => this.render());
    const bottom = game.color ?? "w";
    this.#seats = [
      ["player", bottom],
      ["opponent", opposite(bottom)],
    ];
    onPress(find("#prompt-yes"), () => this.#prompt?.yes?.press());
    onPress(find("#prompt-no"), () => this.#prompt?.no?.press());
  }

  render() {
    this.#table.render();
    this.#showNames();
    this.#showButtons();
    this.#tellNews();
    find("#table").classList.toggle("won", this.#game.state.ending?.winner === this.#game.color);
    this.tick();
    document.title = this.#game.myTurn ? `${gettext("Your move")} · ${TITLE}` : TITLE;
  }

  /** Shows what changes as time passes. */
  tick() {
    const game = this.#game;
    for (const [id, color] of this.#seats) showClock(game.clockMs(color), id);
    if (game.color && game.state.seats[game.color].isTicking) {
      this.#hurry.check(game.clockMs(game.color));
    }
    setText("#status", this.#status());
    this.#showPrompt();
  }

  #status() {
    const game = this.#game;
    const { ending, verdict, pause, firstMoveMs, seats, moves } = game.state;
    if (ending) return verdict || ending.text;
    if (pause) return pause;
    const { name } = seats[turnOf(game.fen)];
    if (firstMoveMs === null || moves.length < game.positions.length - 1) {
      return this.#table.status || gettext("%(name)s is thinking…", { name });
    }
    const seconds = Math.max(0, Math.ceil(game.remaining(firstMoveMs) / 1000));
    if (game.myTurn) {
      return ngettext(
        "Your move, within %(count)s second",
        "Your move, within %(count)s seconds",
        seconds,
      );
    }
    return ngettext(
      "%(name)s has %(count)s second to begin",
      "%(name)s has %(count)s seconds to begin",
      seconds,
      { name },
    );
  }

  #showNames() {
    for (const [id, color] of this.#seats) {
      const { name, isBot, rating, ratingChange, claimableInMs } = this.#game.state.seats[color];
      const isAway = claimableInMs !== null && color !== this.#game.color;
      const about = [isBot && gettext("Bot"), rating, ratingChange, isAway && gettext("away")];
      setText(`#${id} .name`, name);
      setText(`#${id} .about`, about.filter(Boolean).join(" "));
    }
  }

  #showButtons() {
    const { state, color, lastOwnMove, isOver, isPawnWar } = this.#game;
    const canAbort = state.moves.length < 2 && !state.contest;
    const arePeople = Object.values(state.seats).every(({ player }) => player !== null);
    const isRematched = state.rematch?.status === "accepted";
    if (find("#abort").hidden === canAbort) guardTaps(find("#orders"));
    find("#orders").hidden = isOver || !color;
    find("#abort").hidden = !canAbort;
    find("#resign").hidden = canAbort;
    find("#take-back").hidden = state.rated || state.contest;
    find("#take-back").ariaDisabled = String(!lastOwnMove || state.takebackOffer !== "");
    find("#draw").hidden = !arePeople;
    find("#draw").ariaDisabled = String(canAbort || state.drawOffer !== "");
    find("#afterwards").hidden = !isOver;
    find("#rematch").hidden =
      !color || !arePeople || state.contest || isRematched || state.rematch?.status === "open";
    find("#review").hidden = isPawnWar || state.moves.length === 0;
    find("#next-game").hidden = !isRematched;
    if (state.rematch) find("#next-game", HTMLAnchorElement).href = state.rematch.url;
    document.querySelector("#event")?.classList.toggle("primary", isOver);
  }

  #showPrompt() {
    const prompt = promptOf(this.#game);
    if (prompt?.kind !== this.#prompt?.kind) {
      guardTaps(find(".side"));
      if (prompt) announce(prompt.text, prompt.yes && "offer");
    }
    this.#prompt = prompt;
    find("#prompt").hidden = !prompt;
    setText("#prompt-text", prompt?.text ?? "");
    for (const answer of /** @type {const} */ (["yes", "no"])) {
      find(`#prompt-${answer}`).hidden = !prompt?.[answer];
      setText(`#prompt-${answer}`, prompt?.[answer]?.label ?? "");
    }
  }

  #tellNews() {
    const { state, color } = this.#game;
    const before = this.#shown;
    this.#shown = state;
    if (state.ending && !before.ending) {
      const { winner, text } = state.ending;
      closeDialogs();
      announce(
        state.verdict || `${text}.`,
        !winner || !color ? "draw" : winner === color ? "win" : "loss",
      );
    }
    if (before.ending && state.verdict !== before.verdict) {
      announce(state.verdict || `${state.ending?.text}.`);
    }
    if (!state.ending && state.pause !== before.pause) {
      announce(state.pause || gettext("The game goes on."));
    }
    if (!color) return;
    const { name, player } = state.seats[opposite(color)];
    const isDeclined = state.rematch?.status === "declined" && state.rematch.challenger !== player;
    if (isDeclined && before.rematch?.status === "open") {
      remark(gettext("%(name)s declined.", { name }));
    }
    const hasLapsed = (/** @type {"drawOffer" | "takebackOffer"} */ offer) =>
      before[offer] === color && !state[offer] && before.moves.length <= state.moves.length;
    if (!state.ending && (hasLapsed("drawOffer") || hasLapsed("takebackOffer"))) {
      remark(gettext("The game goes on."));
    }
  }
}

/** Leaves the page alone if nothing differs. @param {string} selector @param {string} text */
function setText(selector, text) {
  const element = find(selector);
  if (element.textContent !== text) element.textContent = text;
}
