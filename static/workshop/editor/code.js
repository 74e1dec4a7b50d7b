// The code editor: CodeMirror with Python, the state's names as completions, and marked lines.
import { gettext } from "../../hall/i18n.js";
import { showMessage } from "../../hall/messages.js";
import * as cm from "../../vendor/codemirror/index.js";
import { CodeView } from "./code-view.js";

/** @import { CompletionContext } from "@codemirror/autocomplete" */

export class CodeEditor extends CodeView {
  onChange = () => {};

  /**
   * @param {string} source
   * @param {object} options
   * @param {string[]} options.reference such as `state["me"]["pos"]`
   * @param {{ bot: number, text: number }} options.maxBytes it warns past one, and stops at the other
   * @param {() => void} options.onRun
   * @param {string} [options.label]
   * @param {HTMLElement} [options.parent] within `#code`
   */
  constructor(source, { reference, maxBytes, onRun, label = gettext("Your code"), parent }) {
    const run = () => {
      onRun();
      return true;
    };
    const behaviour = [
      cm.keymap.of([
        { key: "Mod-Enter", run },
        { key: "Mod-s", run: () => true },
        { key: "Tab", run: cm.indentMore, shift: cm.indentLess },
        ...cm.closeBracketsKeymap,
        ...cm.defaultKeymap,
        ...cm.historyKeymap,
      ]),
      [cm.indentUnit.of("    "), cm.indentOnInput(), cm.history()],
      [cm.bracketMatching(), cm.closeBrackets()],
      // Only for the state: a list of Python's own names would get in a beginner's way.
      cm.autocompletion({ override: [(context) => completeState(context, reference)] }),
      cm.EditorState.changeFilter.of((change) => !change.docChanged || fits(change, maxBytes)),
      cm.EditorView.updateListener.of((update) => update.docChanged && this.onChange()),
      cm.EditorView.contentAttributes.of({ "aria-describedby": "editor-keys" }),
    ];
    super(source, label, behaviour, parent);
  }

  /** As one step, which can be undone. @param {string} source */
  replace(source) {
    const changes = { from: 0, to: this.view.state.doc.length, insert: source };
    this.view.dispatch({ changes, annotations: cm.isolateHistory.of("full") });
  }

  undo() {
    cm.undo(this.view);
  }
}

/** @param {import("@codemirror/state").Transaction} change @param {{ bot: number, text: number }} maxBytes */
function fits(change, { bot, text }) {
  const { size } = new Blob([change.newDoc.toString()]);
  if (size > bot) showMessage(gettext("A bot can be %(size)s KB at most.", { size: bot / 1024 }));
  return size <= text;
}

/** @param {CompletionContext} context @param {string[]} reference */
function completeState(context, reference) {
  const typed = context.matchBefore(/\bstate\[[\w"[\]]*/);
  if (!typed || reference.includes(typed.text) || typed.text.endsWith("]")) return null;
  const rest = context.state.sliceDoc(context.pos, context.pos + 2);
  // The closing quote and bracket were typed for the player, and are part of each completion.
  const to = context.pos + (rest.match(/^"?\]/)?.[0].length ?? 0);
  const options = reference.filter((path) => path.startsWith(typed.text));
  return { from: typed.from, to, filter: false, options: options.map((label) => ({ label })) };
}
