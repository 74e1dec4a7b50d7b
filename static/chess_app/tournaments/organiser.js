// The organiser's controls: the next step, the draft's swaps, and results.
import { confirmAction } from "../../hall/confirm.js";
import { find, make } from "../../hall/dom.js";
import { actionButton, button, nameOf, patch, send } from "../../hall/events/drawing.js";
import { badgeOf } from "../../hall/events/roster.js";
import { setup } from "../../hall/events/state.js";
import { gettext } from "../../hall/i18n.js";
import { Refusal } from "../../hall/orders.js";
import { playerName } from "./pairings.js";
import { nextRound, pendingBoards, resultText } from "./state.js";
import { terms } from "./terms.js";

/** @import { Board, TournamentState, Round } from "./state.js" */

const PRIMARY = { className: "primary big" };
const QUICK_RESULTS = ["1-0", "1/2-1/2", "0-1"];

export class Organiser {
  /** @type {TournamentState} */
  #state = setup.state;
  #redraw;
  #attendance;
  /** The first of two players to swap. @type {{ version: string, id: number } | null} */
  #picked = null;

  /** @param {() => void} redraw @param {import("./keizer/attendance.js").Attendance | null} attendance */
  constructor(redraw, attendance) {
    this.#attendance = attendance;
    this.#redraw = redraw;
  }

  /** @param {TournamentState} state */
  show(state) {
    this.#state = state;
    const [advice, ...steps] = this.#nextStep(state);
    find("#advice").textContent = advice;
    patch(find("#next-steps"), steps);
  }

  /** @param {Round} round @param {boolean} isDraft @returns {import("./pairings.js").Parts} */
  partsOf(round, isDraft) {
    if (isDraft) return { drawPlayer: (id, name) => this.#swapButton(round.version, id, name) };
    return { drawResult: (board) => this.#resultControls(board, round.number) };
  }

  /** @param {TournamentState} state @returns {[string, ...HTMLElement[]]} */
  #nextStep(state) {
    const { over, draft, isDraftOutdated, isNextRoundDue, standings } = state;
    const number = nextRound(state);
    if (over) {
      const advice = gettext("You can still correct a result: press it in its round.");
      const action = { action: "extend", round: number };
      const more = actionButton(gettext("Play another round"), action);
      return number <= terms.mostRounds ? [advice, more] : [advice];
    }
    if (pendingBoards(state).length && terms.isKeizer) {
      return [
        terms.isInHall
          ? gettext(
              "Results come in by themselves. A player who makes no first move loses by forfeit.",
            )
          : gettext(
              "Enter the results below, today or next time. If one is not known, press … and “Neither came”, and correct it later.",
            ),
      ];
    }
    if (pendingBoards(state).length) {
      return terms.isInHall
        ? [
            gettext(
              "Results come in by themselves. A player who makes no first move loses by forfeit, and is withdrawn.",
            ),
          ]
        : [gettext("Enter each board's result below.")];
    }
    if (isNextRoundDue) {
      const hold = actionButton(gettext("Hold it"), { action: "hold" });
      return [gettext("The next round begins by itself."), hold];
    }
    if (draft && (isDraftOutdated || this.#attendance?.differsFrom(draft))) {
      const again = this.#pairButton(gettext("Pair again"), number, draft.version);
      return [gettext("Someone has come or gone since this draft was made."), again];
    }
    if (draft) {
      const label = gettext("Start round %(number)s", { number });
      const start = actionButton(label, { action: "start", version: draft.version }, PRIMARY);
      return [gettext("Check the pairings below, then start the round."), start];
    }
    if (standings.length < 2) return [gettext("A round needs at least two players.")];
    return [
      terms.isKeizer
        ? gettext("Tick who is here, then pair them. You see the pairings before the round starts.")
        : gettext("You see the pairings before the round starts. Latecomers can still join."),
      this.#pairButton(gettext("Pair round %(number)s", { number }), number, ""),
    ];
  }

  /** @param {string} label @param {number} round @param {string} version of the draft to replace */
  #pairButton(label, round, version) {
    const action = { action: "pair", round, version };
    const pair = async () => {
      try {
        await send({ ...action, present: this.#attendance?.present.join() ?? "" });
      } catch (error) {
        if (!(error instanceof Refusal && error.code === "noLegalPairing")) throw error;
        await this.#offerToEnd(error.message);
      }
    };
    return button(label, action, pair, PRIMARY);
  }

  /** @param {string} detail */
  async #offerToEnd(detail) {
    const question = gettext("End the tournament now?");
    if (await confirmAction({ question, detail, action: gettext("End it") })) {
      await send({ action: "end" });
    }
  }

  /** @param {string} version @param {number} id @param {string} name */
  #swapButton(version, id, name) {
    const pick = async () => {
      const first = this.#picked?.version === version ? this.#picked.id : null;
      this.#picked = first ? null : { version, id };
      this.#redraw();
      if (!first || first === id) return;
      await send({ action: "swap", version, entrant: first, other: id });
    };
    const isPicked = this.#picked?.version === version && this.#picked.id === id;
    const look = { className: "small name", ariaPressed: String(isPicked) };
    const element = button("", { version, id }, pick, look);
    const { isBusy } = this.#state.roster?.find((each) => each.id === id) ?? {};
    element.append(nameOf(name), ...badgeOf({ status: "playing", isBusy }));
    return element;
  }

  /** @param {Board} board @param {number} round */
  #resultControls(board, round) {
    const { id, number, result, url } = board;
    const label = result ? resultText(result) : "…";
    const ariaLabel = gettext("Result of board %(number)s: %(result)s", { number, result: label });
    const look = { className: result ? "small result" : "small unprinted", ariaLabel };
    const edit = button(label, { id }, () => this.#askForResult(board, round), look);
    if (url) return [edit, make("a", { href: url, className: "unprinted" }, gettext("Watch"))];
    if (result) return [edit];
    const quick = QUICK_RESULTS.map((each) => {
      const action = { action: "result", board: id, result: each, seen: result };
      return actionButton(resultText(each), action, { className: "small unprinted" });
    });
    return [...quick, edit];
  }

  /** @param {Board} board @param {number} round */
  async #askForResult({ id, white, black, result }, round) {
    const state = this.#state;
    const { isInHall } = terms;
    const isCurrent = round === state.round?.number && !state.over;
    const [whiteName, blackName] = [white, black].map((each) => nameOf(playerName(state, each)));
    const details = [
      isInHall && !result && gettext("This stops their game, which is then not rated."),
      isInHall && result && gettext("Ratings keep the result that was played."),
      round < nextRound(state) - 1 && gettext("Later rounds stay as they were paired."),
      state.draft &&
        gettext("The draft of round %(number)s is thrown away, and you pair it again.", {
          number: state.draft.number,
        }),
    ];
    find("#result-title").replaceChildren(whiteName, " – ", blackName);
    find("#result-detail").textContent = details.filter(Boolean).join(" ");
    find("#no-result").hidden = isInHall || !result || !isCurrent;
    const dialog = find("#result-dialog", HTMLDialogElement);
    dialog.returnValue = "";
    dialog.showModal();
    await new Promise((resolve) => dialog.addEventListener("close", resolve, { once: true }));
    if (!dialog.returnValue) return;
    const chosen = dialog.returnValue === "none" ? "" : dialog.returnValue;
    await send({ action: "result", board: id, result: chosen, seen: result });
  }
}
