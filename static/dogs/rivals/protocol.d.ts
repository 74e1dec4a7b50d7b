// What rivals adds to ../protocol.d.ts. The Python side is in dogs/live/rivals/wire.py.
import type { TeamsView } from "../../hall/teams/panels.js";
import type { Direction, Office, Player, Setting, State, TownMap } from "../protocol.js";

export interface MirroredMap extends TownMap {
  offices: (Office & { team: number })[];
  middle: { x: number; y: number };
  safeRadius: number;
  bagCapacity: number;
}

export interface Rival extends Player {
  team: number;
  dazedUntil?: number;
  catches?: number;
}

export interface RivalsState extends State {
  setting: Setting & { slowdown: number };
  players: Record<string, Rival>;
  teams: TeamsView;
  crownAt: number | null;
  replay: string | null;
}

export interface Catch {
  dog: number;
  by: number;
  until: number;
  things: number[];
}

/** A moment of a replay, from dogs/rules/rivals/views.py. Lists of dogs are by seat. */
export interface Frame {
  dogs: [x: number, y: number, dir: Direction][];
  bags: number[][];
  dazed: number[];
  things: [id: number, type: number, x: number, y: number][];
  scores: [number, number];
  secondsLeft: number;
  crownIn: number | null;
}
