// The two players beside the board: whose turn it is, what they have taken, and the clock.
import { find, make } from "../../hall/dom.js";
import { gettext } from "../../hall/i18n.js";
import { pieceIcon } from "../board/pieces.js";
import { formatClock, PIECES } from "../board/speech.js";
import { material, opposite } from "../rules/timeline.js";

export const SHORT_OF_TIME_MS = 20_000;

/**
 * @param {import("../rules/timeline.js").Position[]} positions Up to the one that is shown.
 * @param {import("chess.js").Color} playerColor
 * @param {import("chess.js").Color | null} toMove
 * @param {import("chess.js").PieceSymbol} avatar
 */
export function showSeats(positions, playerColor, toMove, avatar) {
  for (const [seat, color] of Object.entries({
    player: playerColor,
    opponent: opposite(playerColor),
  })) {
    const { taken, lead } = material(positions, color);
    const captured = find(`#${seat} .captured`);
    find(`#${seat}`).classList.toggle("waiting", toMove === opposite(color));
    find(`#${seat}`).classList.toggle("to-move", toMove === color);
    find(`#${seat} .avatar`).replaceChildren(pieceIcon(color, avatar));
    captured.ariaLabel = taken.length
      ? gettext("Captured: %(pieces)s", { pieces: taken.map((type) => PIECES[type]).join(", ") })
      : gettext("Captured: nothing");
    captured.replaceChildren(
      ...taken.map((type) => pieceIcon(opposite(color), type)),
      make("span", {}, lead > 0 ? `+${lead}` : ""),
    );
  }
}

/** @param {number | null} leftMs @param {string} [seat] Its element's id. */
export function showClock(leftMs, seat = "player") {
  const clock = find(`#${seat} .clock`);
  clock.hidden = leftMs === null;
  if (leftMs === null) return;
  clock.textContent = formatClock(leftMs);
  clock.classList.toggle("short", leftMs < SHORT_OF_TIME_MS);
}
