// The names in the shipped maps, in the reader's language. A host's own stay as they are written.
import { gettext } from "../../hall/i18n.js";

const TRANSLATED = new Map([
  ["Maple Village", gettext("Maple Village")],
  ["Biscuit Harbour", gettext("Biscuit Harbour")],
  ["Frostpaw Peak", gettext("Frostpaw Peak")],
  ["Acorn Park", gettext("Acorn Park")],
  ["Twin Bridges", gettext("Twin Bridges")],
  ["Icicle Lane", gettext("Icicle Lane")],
  ["bone", gettext("bone")],
  ["ball", gettext("ball")],
  ["key", gettext("key")],
  ["wallet", gettext("wallet")],
  ["ring", gettext("ring")],
  ["crown", gettext("crown")],
]);

/** @param {string} name of a town or a kind of lost thing */
export const translateName = (name) => TRANSLATED.get(name) ?? name;
