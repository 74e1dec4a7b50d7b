// The night's own page: the waiting room of its players, and the desk of its host.
import { find, make } from "../dom.js";
import { csrfToken } from "../identity.js";
import { followNight, headline, runningStage } from "./bulletin.js";
import { drawPodium, drawStandings, redraw } from "./standings.js";

/** @typedef {import("./bulletin.js").Bulletin} Bulletin */

const { code = "", entrant: mine, host } = find("#night").dataset;
const isHost = host !== undefined;
const status = find("#status");
const play = find("#play", HTMLAnchorElement);

// Someone who came here from a game on purpose stays until that stage is over.
let stays = new URLSearchParams(location.search).has("stay");
let leaving = false;

/** @param {Record<string, string>} fields */
async function order(fields) {
  const request = { method: "POST", headers: { "X-CSRFToken": csrfToken() } };
  const body = new URLSearchParams(fields);
  const response = await fetch(`/night/${code}/host`, { ...request, body }).catch(() => null);
  find("#problem").textContent = response ? await response.text() : "The hall cannot be reached.";
}

/**
 * @param {string} label
 * @param {string} className
 * @param {Record<string, string>} fields
 */
function orderButton(label, className, fields) {
  // The order is in an attribute too, so that a button for another one counts as changed.
  const value = Object.values(fields).join(" ");
  return make("button", { className, value, onclick: () => order(fields) }, label);
}

/**
 * @param {import("./bulletin.js").Stage} stage
 * @param {Bulletin} bulletin
 */
function stageControls({ key, status }, bulletin) {
  const button = (/** @type {string} */ label, /** @type {string} */ action, className = "") =>
    orderButton(label, className, { action, stage: key });
  if (status === "running") return [button("Finish now", "finish"), button("Skip", "skip")];
  if (status !== "waiting") return [];
  const start = runningStage(bulletin) ? [] : [button("Start", "start", "primary")];
  return [...start, button("Skip", "skip")];
}

/** @param {Bulletin} bulletin */
function drawStages(bulletin) {
  const items = bulletin.stages.map((stage) => {
    const title = make(
      "h3",
      {},
      `${stage.title} `,
      make("span", { className: "badge" }, stage.status),
    );
    const about = make("p", { className: "muted" }, `${stage.settings}. ${stage.rule}`);
    const controls = make(
      "div",
      { className: "row" },
      ...(isHost ? stageControls(stage, bulletin) : []),
    );
    return make("li", { className: stage.status }, make("div", {}, title, about), controls);
  });
  redraw(find("#stages"), ...items);
}

/** @param {import("./bulletin.js").Entrant} entrant */
function removeButton({ id, name }) {
  const button = orderButton("Remove", "small danger", { action: "remove", entrant: String(id) });
  button.ariaLabel = `Remove ${name}`;
  return button;
}

/** @param {Bulletin} bulletin */
function show(bulletin) {
  const isIn = bulletin.standings.some(({ id }) => String(id) === mine);
  const isRunning = Boolean(runningStage(bulletin));
  stays &&= isRunning;
  if (!leaving && mine && (!isIn || (isRunning && !stays))) {
    leaving = true;
    location.assign(isIn ? play.href : location.pathname);
  }
  const isWaiting = isIn && !isHost && !isRunning && !bulletin.over;
  const hint = isWaiting ? ". You're in: the game opens here when the host starts it." : "";
  status.textContent = headline(bulletin) + hint;
  // A clock that ticks in a live region would talk without pause.
  status.ariaLive = isRunning ? "off" : "polite";
  play.hidden = !(isIn && isRunning);
  document.body.classList.toggle("over", bulletin.over);
  drawStages(bulletin);
  const control = isHost && !bulletin.over ? removeButton : undefined;
  drawStandings(find("#standings"), bulletin, { mine, control });
  drawPodium(find("#podium"), bulletin);
}

followNight(code, show, (message) => {
  status.textContent = message;
});

document.querySelector("#end")?.addEventListener("click", () => {
  if (confirm("End the night now? Stages that have not begun are skipped."))
    order({ action: "end" });
});
const origin = document.querySelector(".invitation select");
if (isHost && origin instanceof HTMLSelectElement) {
  origin.addEventListener("change", () => order({ action: "address", origin: origin.value }));
}
