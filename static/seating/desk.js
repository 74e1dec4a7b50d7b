// A pupil's editor: their hand, and a report to the teacher's live view of how each run ended.
import { watchDesk } from "../hall/desk.js";
import { find, setText } from "../hall/dom.js";
import { gettext } from "../hall/i18n.js";
import { playerId } from "../hall/identity.js";
import { newId } from "../hall/ids.js";
import { sendOrder } from "../hall/orders.js";
import { onPress } from "../hall/taps.js";
import { work } from "../workshop/editor/orders.js";

/** @import { Ending } from "../workshop/editor/bench.js" */

/** `MAX_TEXT` in gamehall/seating/models.py. */
const MAX_TEXT = 120;

const button = find("#hand", HTMLButtonElement);
let isHandUp = false;
/** @type {string | undefined} */
let failedSource;
/** Reports go one at a time, so that they arrive in their order. */
let reporting = Promise.resolve();

/** @param {boolean} isUp */
function showHand(isUp) {
  isHandUp = isUp;
  button.disabled = false;
  button.classList.toggle("primary", isUp);
  setText(button, isUp ? gettext("Lower my hand") : gettext("Raise my hand"));
  setText(find("#hand-state"), isUp ? gettext("Your hand is up.") : "");
}

/** @param {string} name @param {Record<string, string>} fields */
function send(name, fields) {
  return sendOrder(`/desk/${name}`, { fields: { ...fields, seen_player: playerId() } });
}

/** @param {string} text */
function shortened(text) {
  return [...text.replaceAll("\0", "").trim()].slice(0, MAX_TEXT).join("");
}

/** @param {Ending} ending @returns {Record<string, string>} */
function describe({ source, fault, seed, figure, isCheck }) {
  if (!fault) return { figure: String(figure), is_check: String(Boolean(isCheck)) };
  const { kind, line, detail = "" } = fault;
  const code = shortened((line && source.split("\n")[line - 1]) || "");
  return { kind, line: String(line ?? ""), detail: shortened(detail), code, seed: String(seed) };
}

watchDesk((desk) => showHand(desk.isHandUp));
onPress(button, async () => {
  const isUp = !isHandUp;
  await send("hand", { hand: isUp ? "up" : "down" });
  showHand(isUp);
});

document.addEventListener("bot-ended", (event) => {
  const ending = /** @type {CustomEvent<Ending>} */ (event).detail;
  // The same code on a luckier seed has overcome nothing.
  if (!ending.fault && ending.source === failedSource) return;
  failedSource = ending.fault && ending.source;
  const fields = { ...describe(ending), id: newId(), token: work.token };
  // A pupil can do nothing about a report that is refused, and the next run makes another.
  reporting = reporting.then(() => send("report", fields)).catch(() => {});
});
