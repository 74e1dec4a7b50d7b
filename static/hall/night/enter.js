// Takes a player into a night's running stage.
import { gettext } from "../i18n.js";

let isEntering = false;

/**
 * A hidden tab waits until it is shown, since it would take the seat from a tab that is in use.
 * @param {string} code
 * @param {import("./bulletin.js").Stage} stage
 */
export function enterStage(code, stage) {
  if (isEntering) return;
  isEntering = true;
  const go = () => location.assign(`/night/${code}/play`);
  if (!document.hidden) return go();
  document.title = gettext("%(stage)s has started!", { stage: stage.shown.title });
  document.addEventListener("visibilitychange", go, { once: true });
}

/** Has a page that comes back from the browser's cache load again, as the night has moved on. */
export function reloadWhenRestored() {
  addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
}
