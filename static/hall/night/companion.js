// Ties every other page to the player's night: takes them into a stage when it starts, shows its
// clock, and brings them back when it ends.
import { clockText, find } from "../dom.js";
import { gettext } from "../i18n.js";
import { showMessage } from "../messages.js";
import { followSummary } from "./bulletin.js";
import { enterStage, reloadWhenRestored } from "./enter.js";

/** @import { Summary } from "./bulletin.js" */

const LAST_LOOK_MS = 2500;

/** @param {HTMLElement} pill */
function accompany(pill) {
  const { code = "", entrant = "", stage: ownStage, running: declinedStage } = pill.dataset;
  const text = find("#night-companion span");
  let isLeaving = false;

  /** On the page of the stage `ownStage`. @param {Summary} summary */
  function showInStage({ running, places }) {
    pill.hidden = false;
    if (isLeaving) return;
    if (entrant in places && running && running.key === ownStage) {
      const [time, place] = [clockText(running.leftMs ?? 0), places[entrant]];
      const values = { time, place: place ?? 0, count: Object.keys(places).length };
      text.textContent = place ? gettext("%(time)s · place %(place)s of %(count)s", values) : time;
      return;
    }
    isLeaving = true;
    text.textContent = entrant in places ? gettext("Stage over!") : gettext("You are out.");
    setTimeout(() => location.replace(`/night/${code}/`), running ? 0 : LAST_LOOK_MS);
  }

  /** Someone who opened this page during a stage has left it on purpose. @param {Summary} summary */
  function showElsewhere({ running, places }) {
    const stage = entrant in places && running?.screen ? running : null;
    pill.hidden = !stage;
    if (!stage) return;
    text.textContent = `${stage.shown.title} · ${clockText(stage.leftMs ?? 0)}`;
    if (stage.key !== declinedStage) enterStage(code, stage);
  }

  reloadWhenRestored();
  followSummary(code, ownStage ? showInStage : showElsewhere, (message) => {
    pill.hidden = true;
    showMessage(message);
  });
}

const pill = document.getElementById("night-companion");
// The big screen frames a game's page, perhaps in the browser of a host who also plays.
if (pill && window.top === window) accompany(pill);
