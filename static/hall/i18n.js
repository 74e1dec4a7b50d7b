// Text in the reader's language. `makemessages -d djangojs` finds the calls by these names, so
// each takes a whole sentence as a string literal, with its variable parts as `%(name)s`.

/** @typedef {Record<string, string | number>} Values */

/**
 * @typedef {object} Catalog
 * @property {(message: string) => string} gettext
 * @property {(singular: string, plural: string, count: number) => string} ngettext
 * @property {(context: string, message: string) => string} pgettext
 */

/** @type {Catalog} */
const ENGLISH = {
  gettext: (message) => message,
  ngettext: (singular, plural, count) => (count === 1 ? singular : plural),
  pgettext: (_context, message) => message,
};
const PART = /%\((\w+)\)s/;

/** Django's catalogue, which base.html loads ahead of all modules for any language but English. */
const catalog = /** @type {{ django?: Catalog }} */ (globalThis).django ?? ENGLISH;

/** The page's, as a code such as `de`. */
export const language = globalThis.document?.documentElement.lang || "en";

/**
 * With the language's decimal mark: `formatNumber(1.5, 2)` is `1,50` in German.
 * @param {number} number
 * @param {number} [decimals]
 */
export function formatNumber(number, decimals = 0) {
  const digits = { minimumFractionDigits: decimals, maximumFractionDigits: decimals };
  return number.toLocaleString(language, { ...digits, useGrouping: false });
}

/**
 * `gettext("Remove %(name)s?", { name })`
 * @param {string} message
 * @param {Values} [values]
 */
export function gettext(message, values = {}) {
  return interpolate(catalog.gettext(message), values).join("");
}

/**
 * `ngettext("%(count)s point", "%(count)s points", 3)`
 * @param {string} singular
 * @param {string} plural
 * @param {number} count is also the part `%(count)s`
 * @param {Values} [values]
 */
export function ngettext(singular, plural, count, values = {}) {
  return interpolate(catalog.ngettext(singular, plural, count), { count, ...values }).join("");
}

/**
 * For a word with several meanings: `pgettext("chess result", "Draw")`
 * @param {string} context
 * @param {string} message
 * @param {Values} [values]
 */
export function pgettext(context, message, values = {}) {
  return interpolate(catalog.pgettext(context, message), values).join("");
}

/**
 * A translated sentence in pieces, so that a part can be an element. A part without a value stays.
 * `line.append(...interpolate(gettext("%(name)s zapped you."), { name: make("bdi", {}, name) }))`
 * @template T
 * @param {string} sentence
 * @param {Record<string, T>} values
 * @returns {(string | T)[]}
 */
export function interpolate(sentence, values) {
  return sentence.split(PART).map((piece, index) => {
    if (index % 2 === 0) return piece;
    return Object.hasOwn(values, piece) ? values[piece] : `%(${piece})s`;
  });
}
