// A workshop's bot in a real session, where it gets the same state as in a trial.
import { gettext } from "../../hall/i18n.js";
import { sendOrder } from "../../hall/orders.js";
import { affinityOf, explain, fetchMap, fetchRoomMaps } from "../api.js";
import { Connection } from "../connection.js";
import { GameClock } from "../game/clock.js";
import { speedOf } from "../game/course.js";
import { isRoomCode, queryOf } from "../game/place.js";
import { Replica } from "../game/replica.js";
import { Roads } from "../game/roads.js";
import { nameOf } from "../hud/names.js";

/** @import { LiveRequest, LiveSeat } from "../../workshop/game.js" */
/** @import { Dog } from "../game/dog.js" */
/** @import { Move, Place, TownMap } from "../protocol.js" */

/** @type {unknown[]} */
const MOVES = ["L", "R", "U", "D", ""];

/** @param {string} code */
export async function mapsOfRoom(code) {
  if (!isRoomCode(code)) throw new Error(gettext("A code has 4 to 32 letters or digits."));
  return fetchRoomMaps(code);
}

/** @param {LiveRequest} request */
export async function goLive({ setup, roomMapId, room, fetchTicket, onEnd }) {
  /** @type {TownMap} */
  const chosen = setup.config.maps[0];
  const map = roomMapId && roomMapId !== chosen.id ? await fetchMap(roomMapId) : chosen;
  const place = { mapId: map.id, room: room || undefined };
  const { ticket, name } = await fetchTicket();
  const path = `/api/v1/game/join?${new URLSearchParams({ room: affinityOf(place) })}`;
  const joined = await sendOrder(path, { json: { userName: name, ticket, ...place } }).catch(
    (error) => {
      const needsRoom = error.code === "mapNotFound" && !room && map.id.startsWith("own-");
      const advice = gettext("This town has no public room. Type a room code.");
      throw new Error(needsRoom ? advice : explain(error));
    },
  );
  return new LiveDog(place, map, joined, onEnd);
}

/** @implements {LiveSeat} */
class LiveDog {
  #clock = new GameClock();
  /** @type {Replica | undefined} */
  #replica;
  /** @type {number | undefined} */
  #startedAt;
  #place;
  #map;
  #id;
  #connection;

  /**
   * @param {Place} place @param {TownMap} map
   * @param {{ authToken: string, playerId: number }} joined @param {(message: string) => void} onEnd
   */
  constructor(place, map, { authToken, playerId }, onEnd) {
    this.#place = place;
    this.#map = map;
    this.setup = { config: { maps: [map] } };
    this.#id = playerId;
    this.#connection = new Connection(place, authToken, {
      onState: (state) => {
        this.#clock.set(state.time, performance.now(), state.setting.clockRuns);
        this.#replica = new Replica(state, new Roads(map.roads));
      },
      onChanges: (changes) => {
        if (!this.#replica?.isNext(changes)) return this.#connection.sync();
        this.#clock.observe(changes.time, performance.now());
        this.#replica.apply(changes, this.#clock.read(performance.now()));
      },
      onEnd: (ending) => onEnd(ending.outcome ? gettext("Your dog has retired.") : explain(ending)),
    });
  }

  look() {
    const me = this.#replica?.dogs.get(this.#id);
    if (!this.#replica || !me || !this.#connection.isLive) return undefined;
    const now = this.#clock.read(performance.now());
    this.#startedAt ??= now;
    const dogs = [...this.#replica.dogs.values()];
    const lostObjects = Object.fromEntries(this.#replica.things);
    const state = {
      time: Math.round((now - this.#startedAt) / 100) * 100,
      map: this.#map,
      me: describe(me, now),
      others: dogs.filter((dog) => dog !== me).map((dog) => describe(dog, now)),
      lostObjects,
    };
    const runners = dogs.map((dog) => ({
      ...describe(dog, now),
      id: dog.id,
      name: nameOf(dog),
      seat: dog === me ? 0 : null,
    }));
    const watchUrl = `/dogs/watch/${queryOf(this.#place)}`;
    return { round: this.#id, state, frame: { dogs: runners, lostObjects }, watchUrl };
  }

  /** @param {unknown} answer */
  act(answer) {
    if (!MOVES.includes(answer)) return answer === null;
    this.#connection.move(/** @type {Move} */ (answer), () => {});
    return true;
  }

  leave() {
    this.#connection.retire();
  }
}

/** @param {Dog} dog @param {number} now */
function describe(dog, now) {
  const { pos, dir, velocity } = dog.courseAt(now);
  return { pos, speed: speedOf(dir, Math.abs(velocity)), dir, bag: dog.bag, score: dog.score };
}
