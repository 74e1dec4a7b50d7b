// What this browser knows of its room. It listens to the socket before anything that draws does.

import { Body, STAND_STILL } from "./body.js";
import { ViewClock } from "./clock.js";
import { Grid, indexAt } from "./grid.js";
import { LeanFeed } from "./lean-feed.js";
import { RemoteRunners } from "./remote-runners.js";

/** @import { Intent } from "./body.js" */
/** @import { Runner } from "./remote-runners.js" */
/** @import { TimedPose } from "./poses.js" */
/**
 * @typedef {{id: number, name: string, bot: boolean, alive: boolean, away: boolean,
 *   shielded: boolean, wins: number, kills: number, deaths: number, side?: number,
 *   captures?: number, returnsAt?: number | null}} Standing
 * @typedef {{venue: string, phase: "warmUp" | "race" | "pause" | "over", roundStartedAt: number,
 *   phaseEndsAt: number, roundsLeft: number | null, spectators: number, runners: Standing[]}} Room
 * @typedef {{winner: string | null, replayUrl: string | null, durationMs: number, nextRoundInMs: number}} Summary
 * @typedef {Summary & {play: TimedPose[], won: boolean, since: number}} Ending
 * @typedef {{on(event: string, listener: (...given: any[]) => void): unknown,
 *   emit(event: string, ...given: unknown[]): unknown}} Socket
 */

/** The server allows a shot a second by its own clock; the rest is for an uneven link. */
const RECHARGE_MS = 1100;
/** The server takes a second's worth of steps at once. A runner that ran on would be pulled back. */
const STALLED_AFTER_MS = 900;

export class Session {
  /** @type {"outside" | "player" | "dead" | "spectator"} */
  role = "outside";
  /** @type {Runner | undefined} */
  me;
  /** @type {Body | undefined} */
  body;
  /** @type {Room | undefined} */
  room;
  /** Set between rounds. @type {Ending | undefined} */
  ending;
  clock = new ViewClock();
  remoteRunners = new RemoteRunners();
  serverTime = 0;
  hasLeftStart = false;
  rechargeMs = RECHARGE_MS;
  #feed = new LeanFeed();
  #socket;
  #now;
  #firedAt = -Infinity;
  #lastSent = "";
  #updatedAt = 0;

  /** @param {Socket} socket @param {number[][]} backdrop a maze to show until then @param {() => number} now */
  constructor(socket, backdrop, now = () => performance.now()) {
    this.#socket = socket;
    this.#now = now;
    this.grid = new Grid(backdrop);
    socket.on("serverAcceptsPlayer", (maze, me) => this.#arrive("player", maze, me));
    socket.on("serverAcceptsSpectator", (maze, me) => this.#arrive("spectator", maze, me));
    socket.on("serverStartsNewRound", (maze, me) => this.#arrive(this.role, maze, me));
    socket.on("serverCorrectsPosition", (correction) => this.body?.correct(correction));
    socket.on("serverDescribesRoom", (room) => {
      this.room = room;
    });
    socket.on("poses", (bytes, roster) => this.#takePoses(bytes, roster));
    socket.on("youAreDead", () => {
      this.role = "dead";
    });
    socket.on("roundFinished", (play, won, summary) => {
      this.ending = { ...summary, play, won, since: now() };
    });
    socket.on("disconnect", () => {
      // The next room, or this one after a restart, counts its time from elsewhere.
      this.role = "outside";
      this.room = this.ending = undefined;
      this.clock = new ViewClock();
      this.remoteRunners = new RemoteRunners();
    });
  }

  get canMove() {
    return this.role === "player" && !this.ending && this.room?.phase === "race";
  }

  /** Whether the server's updates have stopped coming. */
  get isStalled() {
    return this.#now() - this.#updatedAt > STALLED_AFTER_MS;
  }

  /** Events name runners, and the hall may rename one at any time. @param {string} name */
  isOwnName(name) {
    return name === this.standingOf(this.me?.id)?.name;
  }

  get isShielded() {
    return this.standingOf(this.me?.id)?.shielded ?? true;
  }

  /** From 0 to 1, when a shot can be fired. */
  get charge() {
    return this.isShielded ? 0 : this.recharged;
  }

  /** From 0 at the last shot to 1. */
  get recharged() {
    return Math.min(1, (this.#now() - this.#firedAt) / this.rechargeMs);
  }

  /** Whether there is no game to look at. */
  get isIdle() {
    return this.role === "outside";
  }

  /** A new life begins charged. */
  forgetShot() {
    this.#firedAt = -Infinity;
  }

  /** @param {number | undefined} id */
  standingOf(id) {
    return this.room?.runners.find((runner) => runner.id === id);
  }

  /** The others as the screen shows them now. */
  others() {
    const runners = this.remoteRunners.at(this.clock.viewTime(this.#now()));
    return runners.map((runner) => {
      const { shielded, side } = this.standingOf(runner.id) ?? {};
      return { ...runner, shielded, side };
    });
  }

  /** @param {Intent} intent */
  run(intent) {
    const { body, grid } = this;
    if (!body || !this.canMove) return;
    const updates = body.advance(this.isStalled ? STAND_STILL : intent, this.#now());
    for (const update of updates) this.#report(update);
    this.hasLeftStart ||= grid.rows[indexAt(body.z)][indexAt(body.x)] !== 2;
  }

  /** @returns {boolean} whether a shot was fired */
  fire() {
    if (!this.body || !this.canMove || this.isStalled || this.charge < 1) return false;
    const { pose } = this.body;
    this.#firedAt = this.#now();
    // The server starts the beam where it last heard of the shooter.
    this.#report({ time: this.#firedAt, ...pose });
    this.#socket.emit("playerShoots", {
      startPoint: { x: pose.x, y: pose.y, z: pose.z },
      endPoint: { x: pose.x + pose.cx, y: pose.y + pose.cy, z: pose.z + pose.cz },
      viewTime: this.clock.viewTime(this.#firedAt),
    });
    return true;
  }

  /** @param {ArrayBuffer} bytes @param {[number, string][]} [roster] */
  #takePoses(bytes, roster) {
    const frame = this.#feed.read(bytes, roster);
    if (!frame) return;
    this.serverTime = frame.serverTime;
    this.#updatedAt = this.#now();
    this.clock.noteUpdate(frame.serverTime, this.#updatedAt);
    const others = frame.runners.filter(({ id }) => id !== this.me?.id);
    this.remoteRunners.update(others, frame.serverTime);
  }

  /** Sends an update, unless it says what the last one said. @param {TimedPose} update */
  #report({ time, ...pose }) {
    const short = Object.entries(pose).map(([key, value]) => [key, Math.round(value * 1e3) / 1e3]);
    if (String(short) === this.#lastSent) return;
    this.#lastSent = String(short);
    this.#socket.emit("playerSendsUpdates", { time, ...Object.fromEntries(short) });
  }

  /** @param {Session["role"]} role @param {number[][]} maze @param {Runner} me */
  #arrive(role, maze, me) {
    if (String(maze) !== String(this.grid.rows)) this.grid = new Grid(maze);
    this.role = role;
    this.me = me;
    this.body = new Body(this.grid, me, this.#now());
    this.ending = undefined;
    this.hasLeftStart = false;
    this.#lastSent = "";
  }
}
