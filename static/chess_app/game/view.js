// Shows a game against the engine on its page.
import { find } from "../../hall/dom.js";
import { gettext } from "../../hall/i18n.js";
import { announce } from "./announcer.js";
import { closeDialogs, showGone } from "./dialogs.js";
import { showResult } from "./result.js";
import { Table } from "./table.js";

/** Long enough to see the last move before the result covers it. */
const RESULT_AFTER_MS = 700;

export class GameView {
  #play;
  #table;
  #ended = false;

  /** @param {import("./play.js").Play} play */
  constructor(play) {
    this.#play = play;
    this.#table = new Table(play, () => this.render());
  }

  render() {
    const { state } = this.#play;
    this.#table.render();
    this.#showPanel();
    if (state.ending && !this.#ended) {
      this.#ended = true;
      closeDialogs();
      announce(`${state.shownEnding}.`, state.ending.outcome);
      setTimeout(() => showResult(state), RESULT_AFTER_MS);
    }
  }

  #showPanel() {
    const { state, positions, myTurn, hint, lastOwnMove, isGone } = this.#play;
    const running = !state.ending;
    document.body.toggleAttribute("data-playing", running && positions.length > 2);
    find("#status").textContent = running
      ? this.#table.status || gettext("Stockfish is thinking…")
      : state.shownEnding;
    find("#practice").hidden = !state.practice;
    find("#first-steps").hidden = positions.length > 2 || !running;
    find("#player .name").textContent = state.name;
    find("#hint").hidden = find("#take-back").hidden = !running || state.contest;
    find("#hint").textContent = hint ? gettext("Show move") : gettext("Hint");
    find("#hint").ariaDisabled = String(!myTurn);
    find("#take-back").ariaDisabled = String(!lastOwnMove);
    find("#resign").hidden = !running;
    find("#show-result").hidden = running;
    showGone(isGone);
  }
}
