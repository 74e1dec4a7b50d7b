import { confirmAction } from "../hall/confirm.js";
import { find } from "../hall/dom.js";
import { gettext } from "../hall/i18n.js";
import { showInvitation } from "../hall/invitation.js";
import { queryOf } from "./game/place.js";
import { Dashboard } from "./hud/dashboard.js";
import { Minimap } from "./hud/minimap.js";
import { Standings } from "./hud/standings.js";
import { enterPhase } from "./screens/phases.js";
import { LiveSession } from "./session.js";

/** @import { Ending } from "./connection.js" */
/** @import { Town } from "./game/town.js" */
/** @import { Place } from "./protocol.js" */
/** @import { View } from "./scene/view.js" */

/** A session in which the player has a dog. */
export class Run {
  #over = new AbortController();
  #dashboard;
  #minimap;
  #standings;

  /**
   * @param {View} view @param {Town} town @param {Place} place @param {string} token
   * @param {(ending: Ending) => void} onEnd
   */
  constructor(view, town, place, token, onEnd) {
    this.session = new LiveSession(view, town, place, token, (ending) => {
      this.#over.abort();
      onEnd(ending);
    });
    this.#dashboard = new Dashboard(town, view.portraits);
    this.#minimap = new Minimap(find("#minimap", HTMLCanvasElement), town);
    this.#standings = new Standings(town);
    find("#finish").hidden = find("#leave").hidden = Boolean(place.night);
    this.#offerInvitation(place);
    view.rig.closeIn();
    enterPhase("playing");
    document.body.toggleAttribute("data-playing", true);
  }

  /** @param {number} seconds since the last frame */
  draw(seconds) {
    this.session.draw(seconds);
    const { predictor, replica, now } = this.session;
    if (!predictor || !replica) return;
    this.#standings.show(replica.standings(), predictor.dog);
    this.#dashboard.show(predictor, replica.setting, now);
    this.#minimap.show(replica, now, predictor.dog);
  }

  /** Ends the run, and asks first if that loses something. */
  async finish() {
    const detail = this.#lossAtFinish();
    const question = { question: gettext("Finish this run?"), action: gettext("Finish"), detail };
    if (detail && !(await confirmAction({ ...question, signal: this.#over.signal }))) return;
    this.session.connection.retire();
  }

  /** @param {Place} place */
  #offerInvitation(place) {
    const [button, dialog] = [find("#invite"), find("#invitation", HTMLDialogElement)];
    const { signal } = this.#over;
    const { room } = place;
    button.hidden = !room;
    if (!room) return;
    button.textContent = gettext("Invite to %(room)s", { room });
    const open = () => {
      showInvitation(dialog, { path: `/dogs/${queryOf(place)}`, code: room });
      dialog.showModal();
    };
    button.addEventListener("click", open, { signal });
    signal.addEventListener("abort", () => dialog.close());
  }

  #lossAtFinish() {
    const { predictor, replica } = this.session;
    if (predictor?.dog.bag.length) return gettext("What is still in your bag gives no points.");
    return replica?.setting.endsAt ? gettext("Your dash still has time left.") : "";
  }
}
