import { clockText, find } from "../../hall/dom.js";
import { sounds } from "../sounds.js";
import { showHallOfFame } from "./fame.js";
import { enterPhase } from "./phases.js";

/** @import { DogRecord } from "../protocol.js" */

/**
 * @param {DogRecord} record
 * @param {string} course names the map and the length of run, each of which has its own best
 * @param {boolean} isPrivate
 */
export async function showResult(record, course, isPrivate) {
  const key = `dogs.best.${course}`;
  const best = Number(localStorage.getItem(key));
  if (record.score > best) localStorage.setItem(key, String(record.score));

  const verdict = find("#verdict");
  const time = `in ${clockText(record.playTime * 1000)}`;
  find("#result-name").textContent = record.name;
  find("#result-score").textContent = String(record.score);
  if (record.score > best) verdict.textContent = `points ${time}: your best here yet!`;
  else verdict.textContent = best ? `points ${time}. Your best here is ${best}.` : `points ${time}`;
  find("#private-note").hidden = !isPrivate;
  find("#result-fame").replaceChildren();
  enterPhase("result");
  sounds.finish();
  await showHallOfFame(find("#result-fame"), 5, isPrivate ? undefined : record);
}
