// The colours of towns, dogs and things, which the 3D scene and the flat maps share.
import { SIDES } from "../hall/teams/sides.js";

export const OFFICE_COLOUR = "#ffb020";
/** Of the arrow to a pack's office. Amber would be Sun's, and Moon's blue is too like the things'. */
export const PACK_HOME_COLOUR = "#ff4fc3";
export const LOOT_COLOUR = "#5ff2ff";

const MEADOW = {
  sky: "#8fd3f4",
  sun: "#fff0d2",
  water: "#3cb4dc",
  foam: "#d9fbff",
  shore: "#f1dca7",
  ground: "#7fbd5c",
  patch: "#8bc766",
  road: "#767c94",
  kerb: "#e9dfc9",
  tree: "round",
  leaves: ["#e8552f", "#f59a2c", "#3f9d4b", "#58b04a", "#f2c230"],
  flowers: ["#ffffff", "#ffd84d", "#ff7fa8", "#b48cff"],
  walls: ["#fff1d6", "#ffd9b8", "#f8e6a0", "#d9ecf5", "#f6cfd0"],
  roofs: ["#d8503c", "#b9473f", "#5c86c4", "#e07b39", "#3f9c9a"],
};

/** @typedef {typeof MEADOW} Theme */
/** @type {Map<string, Theme>} */
const THEMES = new Map([
  [
    "seaside",
    {
      ...MEADOW,
      sky: "#9be7f0",
      water: "#1fc0cf",
      shore: "#fff3cf",
      ground: "#ecd08c",
      patch: "#e2c47c",
      road: "#6f8f9c",
      kerb: "#fff8e6",
      tree: "palm",
      leaves: ["#2fa85a", "#47bd5c", "#23915a"],
      flowers: ["#ff8d7a", "#ffffff", "#58c28a"],
      walls: ["#ffffff", "#ffe3dc", "#d8f5ee", "#fff3c4"],
      roofs: ["#1f7fd0", "#f0614f", "#17a7a0", "#2d5db0"],
    },
  ],
  [
    "snow",
    {
      ...MEADOW,
      sky: "#8d9fe0",
      sun: "#ffeadb",
      water: "#5878c4",
      shore: "#b9d4f5",
      ground: "#e4edfb",
      patch: "#d6e3f8",
      road: "#59608c",
      kerb: "#b3bfdf",
      tree: "pine",
      leaves: ["#1f6f5c", "#2a8468", "#1d5f5e"],
      flowers: ["#ffffff", "#9aa7c7"],
      walls: ["#b5503c", "#8a5a3c", "#d8a24a", "#4f7f9c"],
      roofs: ["#ffffff", "#eef3ff"],
    },
  ],
]);

const COATS = ["#e39a4c", "#f6ead6", "#a9683f", "#f2c879", "#5b4a48", "#d1703c", "#dfe3ee"];
const SCARVES = ["#ff4d5e", "#3d8bff", "#b45cff", "#19c37d", "#ff7ac8", "#ff8a1f"];
const PACK_COATS = [
  ["#f2b35c", "#e8913a", "#f7cf8a"],
  ["#a9bce6", "#8298d0", "#cfdcf7"],
];

/** @param {{ theme: string }} town */
export const themeOf = (town) => THEMES.get(town.theme) ?? MEADOW;

/** @param {{ id: number, side?: number }} dog */
export function coatOf({ id, side }) {
  const coats = side === undefined ? COATS : PACK_COATS[side];
  return coats[(id + coats.length - 1) % coats.length];
}

/** @param {{ id: number, side?: number }} dog */
export function scarfOf({ id, side }) {
  if (side !== undefined) return SIDES[side].colour;
  return SCARVES[(id + SCARVES.length - 1) % SCARVES.length];
}
