// Tells a player what went wrong in their bot, in words that a beginner can act on.
import { find, make } from "../../hall/dom.js";
import { gettext, interpolate, ngettext } from "../../hall/i18n.js";
import { work } from "./orders.js";

/** @import { Advice, Fault, Hint } from "../data.js" */

/** @param {Fault} fault */
function explain({ kind }) {
  switch (kind) {
    case "noTurn":
      return gettext("Your code needs a function that begins with: def turn(state):");
    case "badAnswer":
      return gettext("The game does not understand this answer:");
    case "tooSlow":
      return gettext(
        "One turn took too long, so your bot was stopped. Is there a loop that never ends? The game calls turn again and again by itself.",
      );
    case "outOfTime":
      return gettext(
        "Your bot thought for too long in all, so it was stopped. Can it work something out once, and remember it?",
      );
    case "flood":
      return gettext(
        "Your bot printed too much in one turn, so it was stopped. Is print inside a loop that never ends?",
      );
    case "memory":
      return gettext("Your bot ran out of memory. Does a list grow for ever?");
    case "stopped":
      return gettext("Python ended while your bot was playing.");
    case "syntax":
      return gettext("Python cannot read this line:");
    default:
      return gettext("Python stopped with this error:");
  }
}

/** The sentence from advice.py, in which `backticks` mark code. @param {Advice} advice */
function advise({ slip, words = {} }) {
  const pieces = work.advice[slip]
    .split("`")
    .map((piece, at) => make(at % 2 ? "code" : "span", {}, ...interpolate(piece, words)));
  return make("p", {}, ...pieces);
}

/**
 * @param {Fault} fault
 * @param {string} when such as "Seed 3, turn 12"
 * @param {string} name the bot's, if it is not the one in the editor
 */
export function showFault(fault, when, name) {
  const { kind, line, detail, advice, callers = [] } = fault;
  const title = line ? gettext("A problem in line %(line)s", { line }) : gettext("A problem");
  const lines = { lines: callers.join(", ") };
  const calls = ngettext(
    "Called from line %(lines)s",
    "Called from lines %(lines)s",
    callers.length,
    lines,
  );
  const place = [kind === "syntax" ? "" : when, callers.length ? calls : ""];
  show(
    "notice error",
    make("h3", {}, name ? `${name}: ` : "", title),
    advice && Object.hasOwn(work.advice, advice.slip)
      ? advise(advice)
      : make("p", {}, explain(fault)),
    detail ? make("pre", { lang: "en" }, detail) : "",
    kind === "badAnswer" ? make("p", {}, ...find("#answers").cloneNode(true).childNodes) : "",
    make("p", { className: "muted" }, place.filter(Boolean).join(" · ")),
  );
}

/** @param {Hint} hint */
export function showHint({ line, advice }) {
  show("notice", make("h3", {}, gettext("A hint for line %(line)s", { line })), advise(advice));
}

/** @param {string} className @param {(Node | string)[]} parts */
function show(className, ...parts) {
  const notice = Object.assign(find("#fault"), { className });
  notice.replaceChildren(...parts);
  notice.scrollIntoView({ block: "nearest" });
}

export function hideFault() {
  find("#fault").replaceChildren();
}
