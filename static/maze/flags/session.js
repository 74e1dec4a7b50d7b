// What this browser knows of its room of flags: the teams, the flags, and a maze that grows.

import { Grid, UNEXPLORED } from "../state/grid.js";
import { Session } from "../state/session.js";

/** @import { TeamsView } from "../../hall/teams/panels.js" */
/** @import { Intent } from "../state/body.js" */
/** @import { Socket } from "../state/session.js" */
/**
 * @typedef {{x: number, z: number}} Place
 * @typedef {{state: "home" | "carried" | "dropped", base: Place, carrier: number | null,
 *   place: Place | null, seen: boolean}} Flag
 * @typedef {{scores: number[], flags: Flag[], standoffEndsAt: number | null}} Contest
 */

/** The server's 2.5 s, and a little for an uneven link. */
const RECHARGE_MS = 2600;
const SLOW_PACE = 0.75;

export class FlagsSession extends Session {
  /** @override */
  rechargeMs = RECHARGE_MS;
  /** @type {TeamsView | undefined} */
  teams;
  /** Null for a spectator. @type {number | null} */
  seat = null;
  /** @type {string | null} */
  replayUrl = null;
  /** Of the running game, or of the last one. @type {Contest | undefined} */
  contest;

  /** @param {Socket} socket @param {number[][]} backdrop @param {() => number} [now] */
  constructor(socket, backdrop, now) {
    super(socket, backdrop, now);
    for (const arrival of ["serverAcceptsPlayer", "serverAcceptsSpectator"]) {
      socket.on(arrival, () => {
        this.forgetShot();
        const isBlank = this.grid.rows.flat().every((kind) => kind === UNEXPLORED);
        if (isBlank) this.grid = new Grid(backdrop);
      });
    }
    socket.on("serverStartsNewRound", () => {
      if (this.role === "dead") this.role = "player";
    });
    socket.on("serverRevealsCells", (cells) => this.grid.reveal(cells));
    socket.on("serverDescribesRoom", (room) => {
      this.contest = room;
      // Someone who takes the seat of a runner that has just been hit waits in its place.
      if (this.role === "player" && this.standingOf(this.me?.id)?.alive === false)
        this.role = "dead";
    });
    socket.on("serverDescribesTeams", (teams, seat, replayUrl) => {
      Object.assign(this, { teams, seat, replayUrl });
    });
    socket.on("disconnect", () => {
      this.teams = this.contest = undefined;
    });
  }

  get side() {
    return this.seat === null ? undefined : this.teams?.seats[this.seat].side;
  }

  /** @override */
  get isIdle() {
    return super.isIdle || !this.room || this.room.phase === "pause";
  }

  /** @override */
  get canMove() {
    return super.canMove && this.teams?.phase === "playing";
  }

  /** From above, the house bots go without names, which would hide the maze. @override */
  others() {
    const isNameless = (/** @type {number} */ id) =>
      this.role === "spectator" && this.standingOf(id)?.bot;
    return super.others().map((other) => ({ ...other, isNameless: isNameless(other.id) }));
  }

  /** The player's own flag and the other team's, while a game is on. */
  get flags() {
    const { side, contest } = this;
    if (side === undefined || !contest || this.isIdle) return undefined;
    return { ours: contest.flags[side], theirs: contest.flags[1 - side] };
  }

  get isCarrying() {
    return Boolean(this.me) && this.flags?.theirs.carrier === this.me?.id;
  }

  /** A shield does not keep a runner from firing here. @override */
  get charge() {
    return this.isCarrying ? 0 : this.recharged;
  }

  /** Where a flag is, or was last seen. @param {Flag} flag @returns {Place | undefined} */
  placeOf({ carrier, place }) {
    if (carrier === this.me?.id) return this.body;
    return place ?? this.others().find(({ id }) => id === carrier);
  }

  /** Where to run for now: what `exit` is to a bot. */
  get destination() {
    if (!this.flags) return undefined;
    const { ours, theirs } = this.flags;
    if (this.isCarrying) return ours.base;
    if (ours.state === "home") return this.placeOf(theirs);
    return ours.seen ? this.placeOf(ours) : theirs.base;
  }

  /** @override @param {Intent} intent */
  run(intent) {
    if (this.body) this.body.pace = this.charge < 1 ? SLOW_PACE : 1;
    super.run(intent);
  }
}
