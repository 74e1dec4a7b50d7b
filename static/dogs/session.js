import { Connection } from "./connection.js";
import { GameClock } from "./game/clock.js";
import { Predictor } from "./game/predictor.js";
import { Replica } from "./game/replica.js";
import { NameTags } from "./hud/name-tags.js";
import { sounds } from "./sounds.js";

/** @import { Ending } from "./connection.js" */
/** @import { Gain } from "./game/replica.js" */
/** @import { Town } from "./game/town.js" */
/** @import { Changes, Direction, Place, State } from "./protocol.js" */
/** @import { View } from "./scene/view.js" */

const STOPPED_CLOCK_SYNC_MS = 500;

/** One session on the screen, played or watched. It keeps a replica of the server's state. */
export class LiveSession {
  /** @type {Replica | undefined} */
  replica;
  /** @type {Predictor | undefined} */
  predictor;
  #clock = new GameClock();
  #syncing;

  /**
   * @param {View} view @param {Town} town @param {Place} place @param {string | undefined} token
   * @param {(ending: Ending) => void} onEnd
   */
  constructor(view, town, place, token, onEnd) {
    view.showTown(town);
    this.view = view;
    this.town = town;
    this.tags = new NameTags(view);
    this.connection = new Connection(place, token, {
      onState: (state) => this.takeState(state),
      onChanges: (changes) => this.#takeChanges(changes),
      onEnd: (ending) => {
        clearInterval(this.#syncing);
        this.tags.show([], 0);
        onEnd(ending);
      },
    });
    // Nothing is pushed when a stopped clock is ticked and every dog keeps its course.
    this.#syncing = setInterval(() => {
      if (this.replica?.setting.clockRuns === false) this.connection.sync();
    }, STOPPED_CLOCK_SYNC_MS);
  }

  /** The session's game time. */
  get now() {
    return this.#clock.read(performance.now());
  }

  /** @param {Direction[]} wanted */
  steer(wanted) {
    const { predictor, connection } = this;
    const order = connection.isLive ? predictor?.steer(wanted, this.now) : undefined;
    if (order)
      connection.move(order.move, (answer) => predictor?.reconcile(answer, order.time, this.now));
  }

  /** @param {number} seconds since the last frame */
  draw(seconds) {
    const { replica, now } = this;
    const own = this.predictor?.dog;
    this.view.draw(seconds, replica && { replica, now, own });
    if (replica) this.tags.show(replica.standings(), now, own);
  }

  /** @param {State} state */
  takeState(state, replica = new Replica(state, this.town.roads), runs = state.setting.clockRuns) {
    this.#clock.set(state.time, performance.now(), runs);
    const dog = state.you && replica.dogs.get(state.you.id);
    this.replica = replica;
    const idleSince = state.time - (state.you?.idle ?? 0);
    this.predictor = dog ? new Predictor(dog, replica, idleSince) : undefined;
  }

  /** @param {Changes} changes */
  #takeChanges(changes) {
    if (!this.replica?.isNext(changes)) return this.connection.sync();
    this.#clock.observe(changes.time, performance.now());
    const gains = this.replica.apply(changes, this.now);
    if (!document.hidden) for (const gain of gains) this.#celebrate(gain);
  }

  /** @param {Gain} gain */
  #celebrate(gain) {
    const { dog, picked, points } = gain;
    const { pos } = dog.poseAt(this.now);
    this.view.celebrate(gain, pos);
    if (points) this.tags.pop(`+${points}`, pos, "points");
    if (dog !== this.predictor?.dog) return;
    if (points) return sounds.deliver();
    this.tags.pop(picked.map((type) => this.town.lootTypes[type]?.label).join(", "), pos, "find");
    sounds.pickUp(dog.bag.length);
  }
}
