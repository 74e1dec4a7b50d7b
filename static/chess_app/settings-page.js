// Keeps the difficulty slider and the eight levels in step: the slider stops at three of them.
import { find, pageData } from "../hall/dom.js";
import { gettext } from "../hall/i18n.js";

const TYPICAL_MOVES = 30;

/** The level at each stop. @type {number[]} */
const stops = pageData("difficulties");
const slider = find("#difficulty", HTMLInputElement);

/** @param {number} level */
const radioOf = (level) => find(`[name=level][value="${level}"]`, HTMLInputElement);

/** @param {number} level */
function choose(level) {
  const radio = radioOf(level);
  const { name = "", weight } = radio.dataset;
  const distances = stops.map((stop) => Math.abs(stop - level));
  const stop = distances.indexOf(Math.min(...distances));
  const score = Math.round((Number(weight) * 10) / TYPICAL_MOVES);
  radio.checked = true;
  slider.value = String(stop + 1);
  // Between two stops, the nearer one's name would contradict the level's own.
  slider.ariaValueText = stops.includes(level) ? `${stop + 1} · ${name}` : name;
  find("#difficulty-value").textContent = slider.ariaValueText;
  find("#level-note").textContent = gettext(
    "%(level)s. A win in %(moves)s moves scores %(score)s, and a quicker one more.",
    { level: radio.ariaLabel ?? "", moves: TYPICAL_MOVES, score },
  );
}

function takeCheckedLevel() {
  choose(Number(new FormData(slider.form ?? undefined).get("level") ?? stops[0]));
}

slider.addEventListener("input", () => choose(stops[slider.valueAsNumber - 1]));
find(".levels").addEventListener("change", takeCheckedLevel);
// Going back to this page restores its form after the script has run.
addEventListener("pageshow", takeCheckedLevel);
takeCheckedLevel();
