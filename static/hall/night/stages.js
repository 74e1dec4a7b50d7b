// A night's list of stages, with the host's controls.
import { make } from "../dom.js";
import { gettext, pgettext } from "../i18n.js";
import { guardTaps } from "../taps.js";
import { runningStage } from "./bulletin.js";

/** @import { Bulletin, Stage } from "./bulletin.js" */
/** @import { Host } from "./host.js" */

const STATUS_NAMES = {
  waiting: pgettext("stage", "waiting"),
  running: pgettext("stage", "running"),
  done: pgettext("stage", "done"),
  skipped: pgettext("stage", "skipped"),
};

export class StageList {
  #list;
  #host;
  #drawn = "";
  /** Aborted when the stages change, which withdraws a question about them. */
  #unchanged = new AbortController();

  /** @param {HTMLElement} list @param {Host} [host] */
  constructor(list, host) {
    this.#list = list;
    this.#host = host;
  }

  /** @param {Bulletin} bulletin */
  show(bulletin) {
    const statuses = bulletin.stages.map(({ status }) => status).join();
    if (statuses === this.#drawn) return;
    // A stage's start or end moves controls all over the page. The first list leaves Join in place.
    guardTaps(this.#drawn ? document.body : this.#list);
    this.#drawn = statuses;
    this.#unchanged.abort();
    this.#unchanged = new AbortController();
    const hadFocus = this.#list.contains(document.activeElement);
    this.#list.replaceChildren(...bulletin.stages.map((stage) => this.#item(stage, bulletin)));
    if (hadFocus) this.#list.focus();
  }

  /** @param {Stage} stage @param {Bulletin} bulletin */
  #item(stage, bulletin) {
    const { title, settings, rule } = stage.shown;
    const badge = make("span", { className: "badge" }, STATUS_NAMES[stage.status]);
    const about = make(
      "div",
      {},
      make("h3", {}, title, " ", badge),
      make("p", {}, settings),
      make("p", { className: "muted" }, rule),
    );
    const controls = this.#host ? this.#controls(this.#host, stage, bulletin) : [];
    return make(
      "li",
      { className: stage.status },
      about,
      make("div", { className: "row" }, ...controls),
    );
  }

  /** @param {Host} host @param {Stage} stage @param {Bulletin} bulletin */
  #controls(host, { key, status, shown }, bulletin) {
    const { signal } = this.#unchanged;
    const seen = { stage: key, status };
    const skip = host.button(
      gettext("Skip"),
      { action: "skip", ...seen },
      {
        question: gettext("Skip %(stage)s?", { stage: shown.title }),
        detail: gettext("It gives no points, and cannot be played later."),
        signal,
      },
    );
    if (status === "running") {
      const finish = host.button(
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
    if (runningStage(bulletin)) return [skip];
    const start = host.button(gettext("Start"), { action: "start", ...seen });
    start.className = "primary";
    return [start, skip];
  }
}
