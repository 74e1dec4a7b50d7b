// Go live: the editor's bot plays in a real room, from this browser.
import { confirmAction } from "../../hall/confirm.js";
import { find } from "../../hall/dom.js";
import { gettext } from "../../hall/i18n.js";
import { IsolatedBot } from "../runtime/match.js";
import { order } from "./orders.js";

/** @import { NamedSource, Reply } from "../data.js" */
/** @import { Game, LiveSeat } from "../game.js" */
/** @import { Runtime } from "../runtime/runtime.js" */
/** @import { Bench } from "./bench.js" */

const LEFT = new Error("The player has ended it.");

export class Live {
  #bench;
  #runtime;
  #game;

  /** @param {Bench} bench @param {Runtime} runtime @param {Game} game */
  constructor(bench, runtime, game) {
    this.#bench = bench;
    this.#runtime = runtime;
    this.#game = game;
  }

  /** Until `job` ends, the stage is taken for something else, or the room lets it go. @param {AbortSignal} job */
  async run(job) {
    const bench = this.#bench;
    const ended = new AbortController();
    const { signal } = ended;
    for (const cause of [job, bench.takeStage()]) {
      cause.addEventListener("abort", () => ended.abort(LEFT), { signal });
    }
    const bot = bench.own;
    const room = find("#room", HTMLInputElement).value.trim().toUpperCase();
    const worker = new IsolatedBot(this.#runtime, bot.source);
    /** @type {LiveSeat | undefined} */
    let seat;
    let farewell = gettext("Your bot has left the room.");
    const leave = () => seat?.leave();
    addEventListener("pagehide", leave);
    showLive(gettext("Joining…"), true);
    bench.isLive = true;
    try {
      const roomMapId = room ? await this.#findRoom(room, signal) : undefined;
      const { mapId, setup } = bench;
      await this.#begin(worker);
      seat = await this.#game.goLive({
        mapId,
        setup,
        roomMapId,
        room,
        fetchTicket: () => order("ticket"),
        onEnd: (message) => ended.abort(new Error(message)),
      });
      await this.#play(seat, worker, bot, seat.setup ?? setup, signal);
    } catch (error) {
      if (signal.reason !== LEFT) {
        farewell = /** @type {Error} */ (error).message;
      }
    }
    removeEventListener("pagehide", leave);
    leave();
    bench.isLive = false;
    worker.end();
    showLive(farewell, false);
  }

  /**
   * Gives the room's map, unless it is the chosen one. A code that nobody uses may be mistyped,
   * so it asks.
   * @param {string} room @param {AbortSignal} signal
   */
  async #findRoom(room, signal) {
    const mapIds = await this.#game.mapsOfRoom?.(room);
    if (!mapIds || mapIds.includes(this.#bench.mapId)) return undefined;
    if (mapIds.length) {
      this.#bench.mapId = mapIds[0];
      return mapIds[0];
    }
    const question = gettext("Nobody is in room %(room)s.", { room });
    const detail = gettext("Check the code, or let your bot open a new room under it.");
    if (!(await confirmAction({ question, detail, action: gettext("Open a new room"), signal }))) {
      throw new Error(question);
    }
    return undefined;
  }

  /** @param {IsolatedBot} worker */
  #begin(worker) {
    const seed = Math.floor(Math.random() * 2 ** 32);
    return worker.beginLive(seed);
  }

  /**
   * Returns when the bot has failed.
   * @param {LiveSeat} seat @param {IsolatedBot} worker @param {NamedSource} bot
   * @param {unknown} setup @param {AbortSignal} signal
   */
  async #play(seat, worker, bot, setup, signal) {
    const { playback } = this.#bench;
    let round;
    for (let due = performance.now(); ; await worker.wait(due - performance.now())) {
      signal.throwIfAborted();
      due = Math.max(due + this.#runtime.data.turnMs, performance.now());
      const sight = seat.look();
      if (!sight) continue;
      const { frame, state, watchUrl } = sight;
      if (sight.round !== round) {
        round = sight.round;
        playback.begin(setup, { frame }, [bot.name]);
        this.#bench.shownSource = bot.source;
        showLive(gettext("Your bot is live. It plays for as long as this page is open."), true);
        Object.assign(find("#big-screen"), { href: watchUrl, hidden: false });
        await this.#begin(worker);
      }
      /** @type {Reply} */
      const reply = JSON.parse(await worker.answerLive(JSON.stringify(state)));
      signal.throwIfAborted();
      playback.showLive({ frame, state: { ...state }, reply });
      if (!reply.fault && seat.act(reply.answer ?? null)) continue;
      const nonsense = {
        kind: "badAnswer",
        detail: JSON.stringify(reply.answer),
        line: reply.line,
      };
      return this.#bench.reportFault(bot, reply.fault ?? nonsense, "");
    }
  }
}

/** @param {string} status @param {boolean} isOn */
function showLive(status, isOn) {
  find("#live-status").textContent = status;
  find("#go-live", HTMLFieldSetElement).disabled = isOn;
  find("#leave").hidden = !isOn;
  document.body.toggleAttribute("data-playing", isOn);
  if (!isOn) find("#big-screen").hidden = true;
}
