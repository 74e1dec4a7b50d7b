// Follows a night. The server sends the whole bulletin at every change.
import { clockText } from "../dom.js";
import { openSocket } from "../socket.js";

/**
 * @typedef {object} Stage
 * @property {string} key
 * @property {string} title
 * @property {"waiting" | "running" | "done" | "skipped"} status
 * @property {string} settings
 * @property {string} rule
 * @property {string | null} screen
 * @property {number | null} leftMs
 *
 * @typedef {{ place: number, label: string, points: number | null }} Cell
 * @typedef {{ id: number, name: string, place: number, points: number, cells: (Cell | null)[] }} Entrant
 * @typedef {{ over: boolean, stages: Stage[], standings: Entrant[] }} Bulletin
 */

/**
 * @param {string} code
 * @param {(bulletin: Bulletin) => void} onBulletin
 * @param {(message: string) => void} onTrouble
 */
export function followNight(code, onBulletin, onTrouble) {
  const options = { path: "/night/socket.io/", query: { room: code } };
  const socket = openSocket(options, ({ message }) => onTrouble(message));
  socket.on("bulletin", onBulletin);
  socket.on("disconnect", () => onTrouble("Reconnecting…"));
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
  if (running) return `${running.title} · ${clockText(running.leftMs ?? 0)}`;
  const next = bulletin.stages.find((stage) => stage.status === "waiting");
  return next ? `Up next: ${next.title}` : "The night is over. Well played!";
}
