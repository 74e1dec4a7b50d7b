// A night's list of stages, with the organiser's controls.
import { find, make } from "../dom.js";
import { actionButton } from "../events/drawing.js";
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

export class StageList {
  #list = find("#stages");
  #drawn = "";
  /** Aborted when the stages change, which withdraws a question about them. */
  #unchanged = new AbortController();

  /** @param {Stage[]} stages */
  show(stages) {
    const statuses = stages.map(({ status }) => status).join();
    if (statuses === this.#drawn) return;
    // A stage's start or end moves controls all over the page.
    if (this.#drawn) guardTaps(document.body);
    this.#drawn = statuses;
    this.#unchanged.abort();
    this.#unchanged = new AbortController();
    const hadFocus = this.#list.contains(document.activeElement);
    const isOneRunning = statuses.includes("running");
    this.#list.replaceChildren(...stages.map((stage) => this.#item(stage, isOneRunning)));
    if (hadFocus) this.#list.focus();
  }

  /** @param {Stage} stage @param {boolean} isOneRunning */
  #item(stage, isOneRunning) {
    const { title, settings, rule } = stage.shown;
    const badge = make("span", { className: "badge" }, STATUS_NAMES[stage.status]);
    const about = make(
      "div",
      {},
      make("h3", {}, title, " ", badge),
      make("p", {}, settings),
      make("p", { className: "muted" }, rule),
    );
    const controls = setup.isOrganiser ? this.#controls(stage, isOneRunning) : [];
    return make(
      "li",
      { className: stage.status },
      about,
      make("div", { className: "row" }, ...controls),
    );
  }

  /** @param {Stage} stage @param {boolean} isOneRunning */
  #controls({ key, status, shown }, isOneRunning) {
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
    if (isOneRunning) return [skip];
    return [
      actionButton(gettext("Start"), { action: "start", ...seen }, { className: "primary" }),
      skip,
    ];
  }
}
