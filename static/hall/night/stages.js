// A night's list of stages, with the organiser's controls.
import { find, make, setText } from "../dom.js";
import { actionButton } from "../events/drawing.js";
import { numberText } from "../events/standings.js";
import { setup } from "../events/state.js";
import { gettext, pgettext } from "../i18n.js";
import { guardTaps } from "../taps.js";

/**
 * @typedef {object} Stage
 * @property {string} key
 * @property {"waiting" | "running" | "done" | "skipped"} status
 * @property {{ title: string, settings: string, rule: string }} shown in the reader's language
 */

const STATUS_NAMES = {
  waiting: pgettext("stage", "waiting"),
  running: pgettext("stage", "running"),
  done: pgettext("stage", "done"),
  skipped: pgettext("stage", "skipped"),
};

/** Of a longer list, only the present stage and the one after it are unfolded. */
const LONGEST_UNFOLDED = 5;

export class StageList {
  #list = find("#stages");
  #drawn = "";
  /** Aborted when the stages change, which withdraws a question about them. */
  #unchanged = new AbortController();

  /** @param {Stage[]} stages @param {(number | null)[]} gains the reader's points, by stage */
  show(stages, gains) {
    const course = stages.map(({ key, status }) => key + status).join();
    if (course !== this.#drawn) this.#draw(stages, course);
    for (const [index, line] of [...this.#list.querySelectorAll(".gain")].entries()) {
      const points = numberText(gains[index] ?? 0);
      setText(line, gains[index] ? gettext("You: +%(points)s", { points }) : "");
    }
  }

  /** @param {Stage[]} stages @param {string} course */
  #draw(stages, course) {
    // A stage's start or end moves controls all over the page.
    if (this.#drawn) guardTaps(document.body);
    this.#drawn = course;
    this.#unchanged.abort();
    this.#unchanged = new AbortController();
    const hadFocus = this.#list.contains(document.activeElement);
    const running = stages.find(({ status }) => status === "running");
    const next = stages.find(({ status }) => status === "waiting");
    const items = stages.map((stage, index) =>
      this.#item(stage, index + 1, stage === (running ?? next), stage === next),
    );
    const present = running ?? next;
    const at = present ? stages.indexOf(present) : stages.length;
    const [from, to] = stages.length > LONGEST_UNFOLDED ? [at, at + 2] : [0, stages.length];
    const [earlier, later] = [items.slice(0, from), items.slice(to)];
    fold("#earlier-stages", earlier, gettext("Played (%(count)s)", { count: earlier.length }));
    find("#near-stages").replaceChildren(...items.slice(from, to));
    fold("#later-stages", later, gettext("Later (%(count)s)", { count: later.length }));
    if (hadFocus) this.#list.focus();
  }

  /**
   * @param {Stage} stage
   * @param {number} number
   * @param {boolean} isPresent it runs, or is the one to start
   * @param {boolean} isNext it is the first that waits
   */
  #item(stage, number, isPresent, isNext) {
    const { title, settings, rule } = stage.shown;
    const badge = make("span", { className: "badge" }, STATUS_NAMES[stage.status]);
    const about = make(
      "div",
      {},
      make("h3", {}, `${number}. ${title} `, badge),
      make("p", {}, settings),
      make("p", { className: "muted", hidden: !isPresent }, rule),
      make("p", { className: "gain" }),
    );
    const controls = setup.isOrganiser ? this.#controls(stage, isPresent, isNext) : [];
    return make(
      "li",
      { className: stage.status },
      about,
      make("div", { className: "row" }, ...controls),
    );
  }

  /** @param {Stage} stage @param {boolean} isPresent @param {boolean} isNext */
  #controls({ key, status, shown }, isPresent, isNext) {
    const { signal } = this.#unchanged;
    const seen = { stage: key, status };
    const skip = actionButton(
      gettext("Skip"),
      { action: "skip", ...seen },
      {
        question: gettext("Skip %(stage)s?", { stage: shown.title }),
        detail: gettext("It gives no points, and cannot be played later."),
        signal,
      },
    );
    if (status === "running") {
      const finish = actionButton(
        gettext("Finish now"),
        { action: "finish", ...seen },
        {
          question: gettext("Finish %(stage)s now?", { stage: shown.title }),
          detail: gettext("It is scored as it stands."),
          signal,
        },
      );
      return [finish, skip];
    }
    if (status !== "waiting") return [];
    if (isPresent) {
      const start = { action: "start", ...seen };
      return [actionButton(gettext("Start"), start, { className: "primary" }), skip];
    }
    return isNext
      ? [skip]
      : [actionButton(gettext("Play next"), { action: "next", ...seen }), skip];
  }
}

/** @param {string} selector @param {HTMLElement[]} items @param {string} title */
function fold(selector, items, title) {
  find(selector).hidden = !items.length;
  find(`${selector} summary`).textContent = title;
  find(`${selector} ol`).replaceChildren(...items);
}
