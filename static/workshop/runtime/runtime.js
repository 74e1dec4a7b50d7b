// Downloads Python once, behind the progress bar of workshop/loading.html, and starts workers.
import { find, pageData } from "../../hall/dom.js";
import { gettext } from "../../hall/i18n.js";
import { Python } from "./python.js";

/** @import { RuntimeData } from "../data.js" */

/** How many workers to keep busy. */
export const LANES = Math.min(4, navigator.hardwareConcurrency || 1);

/** A first error loads much of Python's library, which must not count against a bot's time. */
const FOR_BOTS = `from gamehall.workshop.browser.pace import Pace
from gamehall.workshop.browser.seats import Seats
from gamehall.workshop.trials.seat import Seat
Seat("misspelt", 0).answer("")`;
const FOR_GAMES = `import pkgutil
from gamehall.workshop.browser.match_practice import MatchPractice
from gamehall.workshop.browser.practice import Practice, Record, Scores
from gamehall.workshop.browser.referee import Referee`;

export class Runtime {
  #files;

  /** @param {RuntimeData} [data] */
  constructor(data = pageData("runtime")) {
    this.data = data;
    this.#files = this.#load();
  }

  /** A Python for one bot, with nothing of the game in it. */
  startForBot() {
    return this.#start([], FOR_BOTS);
  }

  /** A Python with the game's rules. */
  startForGame() {
    const rules = `pkgutil.resolve_name("${this.data.simulation}")`;
    return this.#start(["rules"], [FOR_BOTS, FOR_GAMES, rules].join("\n"));
  }

  /** @param {string[]} more archives @param {string} preparation */
  async #start(more, preparation) {
    const all = await this.#files;
    const { rules: _, ...files } = all;
    const archives = ["msgspec", "trials", ...more].map((key) => all[key]);
    const python = new Python(this.data.worker);
    await python.order("start", [files, archives, preparation]).catch(giveUp);
    // The message stays if another worker has failed to start.
    find("#loading").hidden = find("#loading button").hidden;
    return python;
  }

  /** @returns {Promise<Record<string, Blob>>} */
  async #load() {
    const bar = find("#loading progress", HTMLProgressElement);
    const wanted = Object.entries(this.data.files);
    bar.max = wanted.reduce((sum, [, { size }]) => sum + size, 0);
    const downloads = wanted.map(async ([key, { url }]) => [key, await download(url, bar)]);
    const files = Object.fromEntries(await Promise.all(downloads).catch(giveUp));
    find("#loading p").textContent = gettext("Starting Python…");
    bar.removeAttribute("value");
    const builder = new Python(this.data.worker);
    const snapshot = await builder.order("makeSnapshot", [files]).catch(giveUp);
    builder.end();
    return { ...files, snapshot };
  }
}

/** @param {string} url @param {HTMLProgressElement} bar */
async function download(url, bar) {
  const response = await fetch(url);
  if (!response.ok || !response.body) throw new Error(`${url}: ${response.status}`);
  const reader = response.body.getReader();
  const chunks = [];
  for (let read = await reader.read(); !read.done; read = await reader.read()) {
    chunks.push(read.value);
    bar.value += read.value.length;
  }
  return new Blob(chunks);
}

/** Says so, and leaves whatever needed Python waiting. @param {Error} error @returns {Promise<never>} */
function giveUp(error) {
  console.warn(error);
  find("#loading").hidden = false;
  find("#loading progress").hidden = true;
  find("#loading p").textContent = gettext(
    "Python did not start. Check the connection, or try a newer browser.",
  );
  const again = find("#loading button");
  again.hidden = false;
  again.onclick = () => location.reload();
  return new Promise(() => {});
}

/**
 * Works through `jobs`, several at a time. After a failure no further job is begun.
 * @template Job
 * @param {Job[]} jobs
 * @param {(job: Job, lane: number) => Promise<void>} work
 */
export async function inLanes(jobs, work, count = LANES) {
  const waiting = [...jobs];
  const lanes = Array.from({ length: count }, async (_, lane) => {
    try {
      while (waiting.length) await work(/** @type {Job} */ (waiting.shift()), lane);
    } finally {
      waiting.length = 0;
    }
  });
  await Promise.all(lanes);
}
