// One turn, as the bot had it: the state, the answer, and what was printed.
import { find, make } from "../../hall/dom.js";

/** @import { Moment } from "../data.js" */

const LINE_WIDTH = 60;
const EARLIER_PRINTS = 3;
const OPEN_AT_FIRST = "me";
const CONSTANTS = new Map(Object.entries({ null: "None", true: "True", false: "False" }));

export class Inspector {
  /** Each part of the state stays open or shut as turns pass. @type {Map<string, HTMLDetailsElement>} */
  #parts = new Map();
  /** @type {Record<string, unknown>} */
  #state = {};

  /** @param {Moment[]} moments @param {number} index */
  show(moments, index) {
    const { state = {}, reply } = moments[index];
    find("#answer").textContent = reply && !reply.fault ? asPython(reply.answer ?? null) : "–";
    find("#turn-number").textContent = find("#scrubber").ariaValueText;
    const printed = moments.slice(0, index).flatMap((moment) => moment.reply?.printed ?? []);
    const earlier = make("span", { className: "muted" }, printed.slice(-EARLIER_PRINTS).join(""));
    const output = find("#printed");
    output.replaceChildren(earlier, reply?.printed ?? "");
    output.scrollTop = output.scrollHeight;
    find("#prints").hidden = !moments.some((moment) => moment.reply?.printed);
    this.#state = state;
    for (const key of Object.keys(state)) this.#fill(key);
  }

  /** @param {string} key */
  #fill(key) {
    const part = this.#parts.get(key) ?? this.#add(key);
    if (!part.open) return;
    const [text, pre] = [asPython(this.#state[key]), /** @type {Node} */ (part.lastChild)];
    if (pre.textContent !== text) pre.textContent = text;
  }

  /** @param {string} key */
  #add(key) {
    const part = make(
      "details",
      { open: key === OPEN_AT_FIRST, ontoggle: () => this.#fill(key) },
      make("summary", {}, make("code", {}, `state["${key}"]`)),
      make("pre", { tabIndex: 0 }),
    );
    this.#parts.set(key, find("#state").appendChild(part));
    return part;
  }
}

/** JSON data as Python writes it, with `≈` before a fraction that is cut short. @param {unknown} value @returns {string} */
function asPython(value, indent = "") {
  if (typeof value === "number") {
    const short = Math.round(value * 1000) / 1000;
    return short === value ? String(value) : `≈${short}`;
  }
  if (typeof value === "string") return JSON.stringify(value);
  if (!value || typeof value !== "object") return CONSTANTS.get(String(value)) ?? "";
  const [isList, deeper] = [Array.isArray(value), `${indent}  `];
  const [open, close] = isList ? "[]" : "{}";
  const items = Object.entries(value).map(
    ([key, item]) => (isList ? "" : `${JSON.stringify(key)}: `) + asPython(item, deeper),
  );
  const line = open + items.join(", ") + close;
  const isRow = Array.isArray(value) && value.every((item) => typeof item === "number");
  if (isRow || line.length + indent.length <= LINE_WIDTH) return line;
  return `${open}\n${deeper}${items.join(`,\n${deeper}`)}\n${indent}${close}`;
}
