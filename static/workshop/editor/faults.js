// Tells a player what went wrong in their bot, in words that a beginner can act on.
import { find, make } from "../../hall/dom.js";
import { gettext, ngettext } from "../../hall/i18n.js";

/** @import { Fault } from "../data.js" */

/** @param {Fault} fault */
function explain({ kind, detail = "" }) {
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
      return gettext("Your bot ended Python. To end a turn, use return.");
    default:
      return adviceOn(detail.split(":")[0]);
  }
}

/** @param {string} error the name of Python's exception */
function adviceOn(error) {
  switch (error) {
    case "SyntaxError":
      return gettext("Python cannot read this line. Look for a missing colon, bracket or quote.");
    case "IndentationError":
    case "TabError":
      return gettext(
        "The spaces at the start of this line do not fit. After a colon, go in by four spaces.",
      );
    case "NameError":
      return gettext("Python does not know this name. Is it misspelt, or does it need quotes?");
    case "UnboundLocalError":
      return gettext(
        "This variable has no value yet. If you made it outside the function, begin the function with global and its name.",
      );
    case "KeyError":
      return gettext("There is nothing under this key. The Reference shows what is in the state.");
    case "IndexError":
      return gettext("The list is not that long. Is it empty? The first place is number 0.");
    case "TypeError":
    case "AttributeError":
      return gettext(
        "A value is of another kind than this line needs. Print it to see what it is.",
      );
    case "ZeroDivisionError":
      return gettext("Nothing can be divided by 0. Check the number first, or add 1 to it.");
    case "ModuleNotFoundError":
      return gettext("A bot can import only what comes with Python, such as random and math.");
    default:
      return gettext("Python stopped with this error:");
  }
}

/**
 * @param {Fault} fault
 * @param {string} when such as "Seed 3, turn 12"
 * @param {string} name the bot's, if it is not the one in the editor
 */
export function showFault(fault, when, name) {
  const { kind, line, detail, callers = [] } = fault;
  const title = line ? gettext("A problem in line %(line)s", { line }) : gettext("A problem");
  const lines = { lines: callers.join(", ") };
  const calls = ngettext(
    "Called from line %(lines)s",
    "Called from lines %(lines)s",
    callers.length,
    lines,
  );
  const place = [kind === "syntax" ? "" : when, callers.length ? calls : ""];
  find("#fault").replaceChildren(
    make("h3", {}, name ? `${name}: ` : "", title),
    make("p", {}, explain(fault)),
    detail ? make("pre", { lang: "en" }, detail) : "",
    kind === "badAnswer" ? make("p", {}, ...find("#answers").cloneNode(true).childNodes) : "",
    make("p", { className: "muted" }, place.filter(Boolean).join(" · ")),
  );
  find("#fault").scrollIntoView({ block: "nearest" });
}

export function hideFault() {
  find("#fault").replaceChildren();
}
