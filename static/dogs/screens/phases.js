import { find } from "../../hall/dom.js";

/**
 * Show the parts of the page whose `data-during` names this phase, and hide the others.
 * @param {"menu" | "playing" | "result" | "message"} phase
 */
export function enterPhase(phase) {
  document.body.dataset.phase = phase;
  document.body.removeAttribute("data-playing");
  for (const part of document.querySelectorAll("[data-during]")) {
    if (part instanceof HTMLElement) part.hidden = part.dataset.during !== phase;
  }
  const main = document.querySelector(`[data-during=${phase}] button.primary`);
  if (main instanceof HTMLElement) main.focus({ preventScroll: true });
}

/**
 * Cover the page with a message.
 * @param {string} text
 * @param {string} [reloadLabel] offers a button that loads the page again
 */
export function announce(text, reloadLabel = "") {
  find("#message").textContent = text;
  const reload = find("#reload");
  reload.textContent = reloadLabel;
  reload.hidden = !reloadLabel;
  reload.onclick = () => location.reload();
  enterPhase("message");
}
