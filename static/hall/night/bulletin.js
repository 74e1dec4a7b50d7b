// Follows a night. The server sends the whole bulletin, or its summary, at every change.
import { clockText } from "../dom.js";
import { gettext } from "../i18n.js";
import { openSocket } from "../socket.js";

/**
 * @typedef {object} Stage
 * @property {string} key
 * @property {"waiting" | "running" | "done" | "skipped"} status
 * @property {{ title: string, settings: string, rule: string }} shown in the reader's language
 * @property {string | null} screen
 * @property {number | null} leftMs
 *
 * @typedef {{ place: number, shownLabel: string, points: number | null }} Cell
 * @typedef {{ id: number, name: string, place: number, points: number, cells: (Cell | null)[] }} Entrant
 * @typedef {{ over: boolean, locked: boolean, stages: Stage[], standings: Entrant[] }} Bulletin
 * @typedef {{ running: Stage | null, places: Record<string, number | null> }} Summary
 */

/**
 * @param {string} code
 * @param {(bulletin: Bulletin) => void} onBulletin
 * @param {(message: string) => void} onTrouble the night cannot be followed any more
 */
export function followNight(code, onBulletin, onTrouble) {
  connect({ room: code }, onTrouble).on("bulletin", onBulletin);
}

/**
 * @param {string} code
 * @param {(summary: Summary) => void} onSummary
 * @param {(message: string) => void} onTrouble
 */
export function followSummary(code, onSummary, onTrouble) {
  connect({ room: code, summary: "1" }, onTrouble).on("summary", onSummary);
}

/** @param {Record<string, string>} query @param {(message: string) => void} onTrouble */
function connect(query, onTrouble) {
  return openSocket({ path: "/night/socket.io/", query }, ({ message }) => onTrouble(message));
}

/** @param {Bulletin} bulletin */
export function runningStage(bulletin) {
  return bulletin.stages.find((stage) => stage.status === "running");
}

/**
 * What is going on, in a line.
 * @param {Bulletin} bulletin
 */
export function headline(bulletin) {
  const running = runningStage(bulletin);
  if (running) return `${running.shown.title} · ${clockText(running.leftMs ?? 0)}`;
  const next = bulletin.stages.find((stage) => stage.status === "waiting");
  if (next) return gettext("Up next: %(stage)s", { stage: next.shown.title });
  return gettext("The night is over. Well played!");
}
