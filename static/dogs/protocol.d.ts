// What the server sends. The Python side is in dogs/wire.py, dogs/live/push.py and dogs/pages/.

export type Point = [number, number];
export type Direction = "L" | "R" | "U" | "D";
export type Move = Direction | "";

/** Which session is meant. A room's code is in capitals. */
export interface Place {
  mapId: string;
  room?: string;
  night?: string;
  mode?: "rivals";
  /** Which of a night's games of rivals. */
  game?: number;
}

export interface TownMap {
  id: string;
  name: string;
  theme?: unknown;
  /** Only on a page: it is a drawn town that is not public. */
  needsRoom?: boolean;
  roads: { x0: number; y0: number; x1?: number | null; y1?: number | null }[];
  buildings?: Building[];
  offices?: Office[];
  lootTypes?: { name: string; value?: number }[];
}

export interface Building {
  x: number;
  y: number;
  w: number;
  h: number;
}

export interface Office {
  id: string;
  x: number;
  y: number;
  offsetX: number;
  offsetY: number;
  /** Only the page gives an office one. */
  colour?: string;
}

export interface Carried {
  id: number;
  type: number;
}

export interface Thing {
  type: number;
  pos: Point;
  /** Only the page sets it: where the thing was thrown from. */
  from?: Point;
}

export interface Motion {
  pos: Point;
  speed: Point;
  dir: Direction;
  turn?: { at: number; dir: Direction };
}

export interface Player extends Motion {
  name?: string;
  bag?: Carried[];
  score?: number;
  shownName?: string;
  person?: boolean;
}

export interface Setting {
  mapId: string;
  dogSpeed: number;
  bagCapacity: number;
  clockRuns: boolean;
  retireAfter: number | null;
  endsAt: number | null;
}

export interface State {
  seq: number;
  time: number;
  setting: Setting;
  you: { id: number; idle: number } | null;
  players: Record<string, Player>;
  lostObjects: Record<string, Thing>;
}

export interface Changes {
  seq: number;
  time: number;
  players?: Record<string, Player>;
  left?: number[];
  lostObjects?: Record<string, Thing>;
  taken?: number[];
}

export interface MoveTaken extends Motion {
  time: number;
}

export interface RunFacts {
  id: string;
  playerName: string;
  mapId: string;
  room: string;
  dash: boolean;
  ending: "idle" | "finished" | "timeUp" | "removed" | "closed";
}

export interface Outcome {
  name: string;
  score: number;
  playTime: number;
  run: RunFacts;
}

export interface Seat {
  dogId: number;
  mapId: string;
  room: string;
  dash: boolean;
}

export interface Own {
  seats: Seat[];
  last: Outcome | null;
}

export interface FameRow {
  rank: number;
  name: string;
  score: number;
  playTime: number;
  mine: boolean;
  link?: string;
}

export interface Fame {
  rows: FameRow[];
  best: number;
}
