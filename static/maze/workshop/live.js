// A workshop's bot in a real room. This is the browser's side of maze/rules/piloting.py.
import { RoomConnection } from "../connection.js";
import { CELL, EYE_HEIGHT, indexAt } from "../state/grid.js";
import { RUNNING, STANDING } from "../state/poses.js";
import { Session } from "../state/session.js";

/** @import { LiveRequest, LiveSeat } from "../../workshop/game.js" */
/** @import { Grid } from "../state/grid.js" */
/** @import { Point, Pose } from "../state/poses.js" */
/** @import { Frame } from "./scene.js" */

/** What a runner covers in one turn. */
const STRIDE = 0.6;
const SIGHT_RANGE = 32;
const FARTHEST_CELL = 1000;
const SAMPLE_EVERY = 0.1;

/** @param {LiveRequest} request */
export async function goLive(request) {
  return new LiveRunner(request, (await request.fetchTicket()).name);
}

/** @implements {LiveSeat} */
class LiveRunner {
  #connection = new RoomConnection(20);
  #session = new Session(this.#connection.socket, [[2]]);
  /** @type {Pose} */
  #pose = { x: 0, y: EYE_HEIGHT, z: 0, cx: 1, cy: 0, cz: 0, state: STANDING };
  /** @type {Point | undefined} */
  #goal;
  /** @type {Frame["shots"]} */
  #shots = [];
  /** @type {Grid | undefined} */
  #grid;
  #turns = 0;

  /** @param {LiveRequest} request @param {string} name */
  constructor({ room, fetchTicket, onEnd }, name) {
    const { socket } = this.#connection;
    for (const event of ["serverAcceptsPlayer", "serverStartsNewRound"]) {
      socket.on(event, (_maze, me) => this.#standAt(me));
    }
    socket.on("serverCorrectsPosition", ({ x, y, z }) => this.#standAt({ ...this.#pose, x, y, z }));
    socket.on("youAreDead", () => this.#connection.askAgain());
    socket.on("serverBroadcastsBeam", ({ shooter, victim, startPoint, endPoint }) => {
      /** @param {string | null} wanted */
      const idOf = (wanted) => this.#session.room?.runners.find((it) => it.name === wanted)?.id;
      this.#shots.push([startPoint, endPoint, idOf(shooter) ?? 0, idOf(victim) ?? null]);
    });
    this.#connection.onEnd = ({ message }) => onEnd(message);
    const ticket = async () => (await fetchTicket()).ticket;
    this.#connection.join({ type: "player", code: room, screenName: name, ticket });
  }

  look() {
    const session = this.#session;
    const { grid, me } = session;
    if (!me || !grid.exit || session.ending || session.room?.phase !== "race") return undefined;
    if (grid !== this.#grid) [this.#grid, this.#turns] = [grid, 0];
    const [pose, alive, others] = [this.#pose, session.role === "player", session.others()];
    const inSight = others.filter(
      (other) => distance(pose, other) < SIGHT_RANGE && isClear(grid, pose, other),
    );
    const state = {
      time: 100 * this.#turns++,
      maze: grid.rows,
      exit: [grid.exit.column, grid.exit.row],
      me: { ...describe(pose), alive, shielded: session.isShielded },
      others: inSight.map((it) => ({ ...describe(it), id: it.id, shielded: Boolean(it.shielded) })),
    };
    const own = { ...pose, id: me.id, name: me.name, shielded: session.isShielded, seat: 0 };
    const runners = [...others.map((other) => ({ ...other, seat: null })), ...(alive ? [own] : [])];
    const frame = { maze: grid.rows, runners, shots: this.#shots.splice(0) };
    return { round: grid, state, frame, watchUrl: `/maze/?room=${this.#connection.request?.code}` };
  }

  /** @param {any} answer */
  act(answer) {
    if (answer !== null && answer.constructor !== Object) return false;
    const { run, shoot, ...unknown } = answer ?? {};
    if (Object.keys(unknown).length || ![run, shoot].every(isPlaceOrNone)) return false;
    if (!this.#session.canMove) return true;
    if (run) this.#goal = pointAt(run);
    if (shoot && !this.#session.isShielded) {
      const { x, y, z } = this.#pose;
      const shot = { startPoint: { x, y, z }, endPoint: pointAt(shoot) };
      this.#connection.socket.emit("playerShoots", shot);
    }
    if (this.#goal) this.#stepTo(this.#goal);
    return true;
  }

  leave() {
    this.#connection.leave();
  }

  /** A step into a wall is not taken. @param {Point} goal */
  #stepTo(goal) {
    const [pose, way] = [this.#pose, distance(this.#pose, goal)];
    const [cx, cz, length] = [
      (goal.x - pose.x) / way,
      (goal.z - pose.z) / way,
      Math.min(way, STRIDE),
    ];
    const next = { ...pose, x: pose.x + cx * length, z: pose.z + cz * length, cx, cz };
    if (way > 0.001 && isClear(this.#session.grid, pose, next)) {
      this.#pose = { ...next, state: RUNNING };
    } else {
      this.#standAt(pose);
    }
    this.#connection.socket.emit("playerSendsUpdates", { time: performance.now(), ...this.#pose });
  }

  /** @param {Pose} pose */
  #standAt({ x, y, z, cx, cy, cz }) {
    this.#pose = { x, y, z, cx, cy, cz, state: STANDING };
    this.#goal = undefined;
  }
}

/** @param {unknown} place */
function isPlaceOrNone(place) {
  if (!Array.isArray(place)) return place === undefined || place === null;
  const isCoordinate = (/** @type {number} */ at) =>
    typeof at === "number" && Math.abs(at) <= FARTHEST_CELL;
  return place.length === 2 && place.every(isCoordinate);
}

/** @param {number[]} place in cells */
const pointAt = ([x, y]) => ({ x: x * CELL, y: EYE_HEIGHT, z: y * CELL });

/** @param {Point} one @param {Point} other */
const distance = (one, other) => Math.hypot(other.x - one.x, other.z - one.z);

/** @param {Grid} grid @param {Point} from @param {Point} to */
function isClear(grid, from, to) {
  const samples = Math.ceil(distance(from, to) / SAMPLE_EVERY);
  for (let sample = 1; sample <= samples; sample++) {
    const along = (/** @type {"x" | "z"} */ axis) =>
      indexAt(from[axis] + ((to[axis] - from[axis]) * sample) / samples);
    if (!grid.isOpen(along("z"), along("x"))) return false;
  }
  return true;
}

/** @param {Pose} pose */
function describe({ x, z, cx, cz }) {
  const short = (/** @type {number} */ value) => Math.round(value * 1000) / 1000;
  return {
    pos: [short(x / CELL), short(z / CELL)],
    cell: [indexAt(x), indexAt(z)],
    facing: [short(cx), short(cz)],
  };
}
