// What the server sends. The Python side of these types is dogs/wire.py and dogs/live/push.py.

export type Point = [number, number];
export type Direction = "L" | "R" | "U" | "D";
export type Move = Direction | "";

export interface TownMap {
  id: string;
  name: string;
  theme?: unknown;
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
  x: number;
  y: number;
  offsetX: number;
  offsetY: number;
}

export interface Carried {
  id: number;
  type: number;
}

export interface Thing {
  type: number;
  pos: Point;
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

export interface DogRecord {
  name: string;
  score: number;
  playTime: number;
}
