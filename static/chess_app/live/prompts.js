// What a player is asked, or is waiting for: one thing at a time, the most pressing first. No DOM.
import { gettext, ngettext } from "../../hall/i18n.js";
import { opposite } from "../rules/timeline.js";

/**
 * @typedef {{ label: string, press: () => unknown }} Choice
 * @typedef {{ kind: string, text: string, yes?: Choice, no?: Choice }} Prompt
 */

/** @param {import("./game.js").LiveGame} game @returns {Prompt | null} */
export function promptOf(game) {
  const { color, state } = game;
  if (!color) return null;
  const { name, player, claimableInMs } = state.seats[opposite(color)];
  if (state.ending) {
    if (state.rematch?.status !== "open") return null;
    return offer(
      "rematch",
      state.rematch.challenger === player,
      (yes) => game.order("rematch", yes),
      {
        theirs: gettext("%(name)s offers a rematch.", { name }),
        own: gettext("You offered a rematch."),
      },
    );
  }
  const claimMs = claimableInMs === null ? null : game.remaining(claimableInMs);
  if (claimMs !== null && claimMs <= 0) {
    const yes = { label: gettext("Claim the win"), press: () => game.order("claim") };
    return { kind: "claim", text: gettext("%(name)s has left the game.", { name }), yes };
  }
  if (state.takebackOffer) {
    return offer("takeback", state.takebackOffer !== color, (yes) => game.answer("takeback", yes), {
      theirs: gettext("%(name)s asks to take back a move.", { name }),
      own: gettext("You asked to take back your move."),
    });
  }
  if (state.drawOffer) {
    return offer("draw", state.drawOffer !== color, (yes) => game.answer("draw", yes), {
      theirs: gettext("%(name)s offers a draw.", { name }),
      own: gettext("You offered a draw."),
    });
  }
  if (claimMs === null || state.firstMoveMs !== null) return null;
  const text = ngettext(
    "%(name)s is away. You can claim the win in %(count)s second.",
    "%(name)s is away. You can claim the win in %(count)s seconds.",
    Math.ceil(claimMs / 1000),
    { name },
  );
  return { kind: "away", text };
}

/**
 * @param {string} kind
 * @param {boolean} isTheirs
 * @param {(yes: boolean) => unknown} answer
 * @param {{ theirs: string, own: string }} texts
 * @returns {Prompt}
 */
function offer(kind, isTheirs, answer, texts) {
  const refuse = () => answer(false);
  if (!isTheirs) {
    return {
      kind: `own ${kind}`,
      text: texts.own,
      no: { label: gettext("Withdraw"), press: refuse },
    };
  }
  return {
    kind,
    text: texts.theirs,
    yes: { label: gettext("Accept"), press: () => answer(true) },
    no: { label: gettext("Decline"), press: refuse },
  };
}
