// The controls under the move list: typed moves, a line's place in the tree, comments and marks.
import { find, make } from "../../hall/dom.js";
import { gettext } from "../../hall/i18n.js";
import { showMessage } from "../../hall/messages.js";
import { onPress } from "../../hall/taps.js";
import { isShortcut } from "../board/move-list.js";
import { describePosition } from "../board/speech.js";
import { numberOf } from "../rules/timeline.js";
import { readTyped } from "../rules/typed-moves.js";
import { MARKS, toggleMark } from "./notes.js";

/** @import { Analysis } from "./analysis.js" */

/** Gives the function that shows the controls for the current move. @param {Analysis} analysis */
export function wireTools(analysis) {
  const parts = [wireLineTools(analysis), wireComments(analysis), wireMarks(analysis)];
  wireTyping(analysis);
  find("#flip").addEventListener("click", () => analysis.flip());
  find("#undo").addEventListener("click", () => analysis.undo());
  find("#describe").addEventListener("click", () =>
    showMessage(describePosition(analysis.shown.fen)),
  );
  document.addEventListener("keydown", (event) => {
    if (!isShortcut(event) || event.shiftKey) return;
    const isCommand = event.ctrlKey || event.metaKey;
    // A Russian or Korean keyboard has other letters on these keys.
    const letter = /^[a-z]$/.test(event.key) ? event.key : event.code.slice(3).toLowerCase();
    if (letter !== (isCommand ? "z" : "f")) return;
    event.preventDefault();
    if (isCommand) analysis.undo();
    else analysis.flip();
  });
  // After a click on a tab or a colour, the arrow keys go on stepping through the moves.
  find(".analysis-tools").addEventListener("click", ({ target, detail }) => {
    if (detail && target instanceof HTMLInputElement && target.type === "radio") target.blur();
  });
  return () => {
    find("#undo").ariaDisabled = String(!analysis.canUndo);
    for (const show of parts) show();
  };
}

/** @param {Analysis} analysis */
function wireTyping(analysis) {
  const field = find("#typed", HTMLInputElement);
  find("#typing").addEventListener("submit", (event) => {
    event.preventDefault();
    if (!field.value.trim()) return;
    const { uci, problem } = readTyped(analysis.shown.fen, field.value.trim());
    if (!uci) return showMessage(problem);
    field.value = "";
    analysis.play([uci]);
  });
}

/** @param {Analysis} analysis */
function wireLineTools(analysis) {
  const [promote, makeMain, remove] = ["#promote", "#make-main", "#delete"].map((id) => find(id));
  /** @param {HTMLElement} button @param {Parameters<Analysis["edit"]>[0]} change @param {() => string} done */
  const wire = (button, change, done) =>
    onPress(button, () => {
      const words = done();
      if (button.ariaDisabled !== "true" && analysis.edit(change)) analysis.say(words);
    });
  wire(
    promote,
    () => analysis.tree.promote(analysis.node),
    () => gettext("The variation has moved up."),
  );
  wire(
    makeMain,
    () => analysis.tree.makeMainLine(analysis.node),
    () => gettext("This is now the main line."),
  );
  wire(
    remove,
    () => {
      analysis.tree.remove(analysis.node);
      return analysis.node.parent ?? undefined;
    },
    () => {
      const { move } = analysis.node.position;
      return move ? gettext("Deleted from %(move)s on.", { move: numberOf(move) + move.san }) : "";
    },
  );
  return () => {
    const { node, fixed } = analysis;
    promote.ariaDisabled = makeMain.ariaDisabled = String(!node.branches.length);
    remove.ariaDisabled = String(!node.parent || fixed.has(node));
  };
}

/** @param {Analysis} analysis */
function wireComments(analysis) {
  const names = /** @type {const} */ (["intro", "comment"]);
  const fields = names.map((name) => ({ name, field: find(`#move-${name}`, HTMLTextAreaElement) }));
  for (const { name, field } of fields) {
    field.maxLength = analysis.limits.comment;
    field.addEventListener("input", () => analysis.annotate({ [name]: field.value.trim() }, name));
  }
  const [{ field: intro }] = fields;
  return () => {
    const { notes } = analysis.node;
    for (const { name, field } of fields) {
      if (field.value.trim() !== notes[name]) field.value = notes[name];
    }
    // Only a PGN brings a comment before a move. It can be changed here, and not begun.
    intro.hidden = !notes.intro && document.activeElement !== intro;
  };
}

/** @param {Analysis} analysis */
function wireMarks(analysis) {
  const offered = [...MARKS].filter(([, { group }]) => group);
  const buttons = offered.map(([nag, { sign, words }]) => {
    const button = make("button", { className: "small", title: words, ariaLabel: words }, sign);
    button.addEventListener("click", () => {
      const { parent, notes } = analysis.node;
      if (parent) analysis.annotate({ nags: toggleMark(notes.nags, nag) });
    });
    return { nag, button };
  });
  find("#marks").append(...buttons.map(({ button }) => button));
  return () => {
    const { parent, notes } = analysis.node;
    for (const { nag, button } of buttons) {
      button.ariaPressed = String(notes.nags.includes(nag));
      button.ariaDisabled = String(!parent);
    }
  };
}
