// What the editor and dogs/own_maps/views.py send each other.
import type { TownMap } from "../protocol.js";

export interface DrawnMap extends TownMap {
  dogSpeed?: number | null;
  bagCapacity?: number | null;
}

/** A config file with one map. Keys that the editor doesn't know are kept. */
export interface Config {
  maps: [DrawnMap];
  defaultDogSpeed?: number;
  defaultBagCapacity?: number;
  lootGeneratorConfig?: { period: number; probability: number } | null;
}

export interface Edition {
  number: number;
  config: Config;
}

export type Kind = "roads" | "offices" | "buildings";

export interface EditorData extends Edition {
  id: string;
  maxItems: Record<Kind | "lootTypes", number>;
  maxCoordinate: number;
}

export interface Part {
  kind: Kind;
  index: number;
}

export interface Box {
  x: number;
  y: number;
  w: number;
  h: number;
}

export interface Findings {
  shown: { place: string; cause: string }[];
  count: number;
}
