// Says what the slider's level is called, and what a win against it scores.
import { find, pageData } from "../hall/dom.js";
import { gettext } from "../hall/i18n.js";

const TYPICAL_MOVES = 30;

/** By their numbers. @type {Record<string, { title: string, weight: number }>} */
const levels = pageData("levels");
const slider = find("#level", HTMLInputElement);

function showLevel() {
  const { title, weight } = levels[slider.value];
  const score = Math.round((weight * 10) / TYPICAL_MOVES);
  slider.ariaValueText = title;
  find("#level-title").textContent = title;
  find("#level-note").textContent = gettext(
    "A win in %(moves)s moves scores %(score)s, and a quicker one more.",
    { moves: TYPICAL_MOVES, score },
  );
}

slider.addEventListener("input", showLevel);
// Going back to this page restores its form after the script has run.
addEventListener("pageshow", showLevel);
showLevel();
