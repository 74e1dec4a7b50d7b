import { find, setText } from "../../hall/dom.js";
import { gettext, ngettext } from "../../hall/i18n.js";
import { showMessage } from "../../hall/messages.js";
import { leadingSide } from "../../hall/teams/sides.js";
import { LiveSession } from "../session.js";
import { assignRoles } from "./game/catching.js";
import { queryOfRoom } from "./game/place.js";
import { RivalsReplica } from "./game/replica.js";
import { showArena } from "./scene/arena.js";
import { showCatch } from "./scene/effects.js";
import { rivalsSounds } from "./sounds.js";

/** @import { TeamPanels } from "../../hall/teams/panels.js" */
/** @import { ScoreBar } from "../../hall/teams/score-bar.js" */
/** @import { Ending } from "../connection.js" */
/** @import { Direction, Place, State } from "../protocol.js" */
/** @import { View } from "../scene/view.js" */
/** @import { MirroredTown } from "./game/town.js" */
/** @import { Catch, RivalsState } from "./protocol.js" */

/**
 * @typedef {object} Page
 * @property {View} view
 * @property {MirroredTown[]} towns
 * @property {TeamPanels} panels
 * @property {ScoreBar} scoreBar
 * @property {(town: MirroredTown) => void} onTown the room has said which town it plays in
 * @property {(ending: Ending) => void} onEnd
 */

/** A room of rivals on the screen, played or watched. */
export class RivalsSession extends LiveSession {
  /** @type {RivalsReplica | undefined} */
  game;
  #crownNotice = find("#crown");
  /** @type {{ town: MirroredTown, arena: ReturnType<typeof showArena> } | undefined} */
  #shown;
  #page;
  #place;
  #asksForDog = false;

  /** @param {Page} page @param {Place} place @param {string} [token] none to watch */
  constructor(page, place, token) {
    super(page.view, townOf(page.towns, place.mapId), place, token, page.onEnd);
    this.#page = page;
    this.#place = place;
    this.connection.socket
      .on("caught", (caught) => this.#takeCatch(caught))
      .on("crown", ({ at }) => this.#takeCrown(at))
      .on("serverRefuses", ({ message }) => showMessage(message));
  }

  /** @param {State} base */
  takeState(base) {
    const state = /** @type {RivalsState} */ (base);
    const { teams, setting, you, replay: replayUrl } = state;
    const [town, before] = [townOf(this.#page.towns, setting.mapId), this.game?.teams.phase];
    if (town !== this.#shown?.town) {
      this.town = town;
      this.#shown = { town, arena: showArena(this.view, town) };
      this.#page.onTown(town);
    }
    const game = new RivalsReplica(state, town.roads);
    this.game = game;
    super.takeState(state, game, setting.clockRuns && game.isPlaying);
    const notes = Object.values(state.players).map(({ score = 0, catches = 0 }) =>
      tally(score, catches),
    );
    this.#page.panels.show(teams, you?.id ?? null, { replayUrl, notes: state.time ? notes : [] });
    this.#invite(state);
    document.body.dataset.game = teams.phase;
    document.body.toggleAttribute("data-playing", game.isPlaying && you !== null);
    if (before && before !== teams.phase) this.#soundPhase(game);
  }

  /** @param {Direction[]} wanted */
  steer(wanted) {
    if (!this.game?.isPlaying) return;
    if (this.predictor) return super.steer(wanted);
    // A house bot stands in, and any move takes the dog back.
    if (wanted.length && !this.#asksForDog) this.connection.move(wanted[0], () => {});
    this.#asksForDog = wanted.length > 0;
  }

  /** @param {number} seconds since the last frame */
  draw(seconds) {
    const { game, now } = this;
    if (game && this.#shown) {
      const own = this.predictor?.dog;
      const crownInMs = game.isPlaying ? game.crownAt - now : 0;
      assignRoles(game.dogs.values(), game.isPlaying ? own : undefined, this.#shown.town, now);
      this.#shown.arena.update(game, now, crownInMs);
      const leftMs = (game.setting.endsAt ?? 0) - now;
      this.#page.scoreBar.show({ scores: game.scores, leftMs, ownSide: own?.side });
      setText(this.#crownNotice, crownInMs > 0 ? crownNotice(this.#shown.town, crownInMs) : "");
    }
    super.draw(seconds);
  }

  /** @param {RivalsState} state */
  #invite({ setting, teams }) {
    const { room } = this.#place;
    if (!room) return;
    const query = queryOfRoom(room, setting.mapId, teams);
    if (query !== location.search) history.replaceState(null, "", query);
    this.#page.panels.invite({ path: `/dogs/rivals/${query}`, code: room });
  }

  /** @param {RivalsReplica} game */
  #soundPhase({ teams, scores }) {
    if (teams.phase === "playing") rivalsSounds.start();
    if (teams.phase !== "result") return;
    const [winner, side] = [leadingSide(scores), this.predictor?.dog.side];
    (winner === null || side === undefined || winner === side
      ? rivalsSounds.win
      : rivalsSounds.lose)();
  }

  /** @param {Catch} caught */
  #takeCatch(caught) {
    const dog = this.game?.noteCatch(caught, this.now);
    if (!dog || document.hidden) return;
    showCatch(this.view, this.tags, dog.poseAt(this.now).pos);
    const own = this.predictor?.dog.id;
    if (own === caught.dog) rivalsSounds.caught();
    else if (own === caught.by) rivalsSounds.catch();
  }

  /** @param {number} at */
  #takeCrown(at) {
    if (this.game) this.game.crownAt = at;
    rivalsSounds.crown();
  }
}

/** @param {MirroredTown[]} towns @param {string} mapId */
export function townOf(towns, mapId) {
  return towns.find(({ id }) => id === mapId) ?? towns[0];
}

/** @param {MirroredTown} town @param {number} inMs */
function crownNotice(town, inMs) {
  const values = {
    points: town.worthOf([{ type: town.crownType }]),
    seconds: Math.ceil(inMs / 1000),
  };
  return gettext("A crown worth %(points)s lands in the middle in %(seconds)s s", values);
}

/** What one dog did for its pack. @param {number} score @param {number} catches */
function tally(score, catches) {
  const points = ngettext("%(count)s point", "%(count)s points", score);
  return catches
    ? `${points} · ${ngettext("%(count)s catch", "%(count)s catches", catches)}`
    : points;
}
