// The code editor: CodeMirror with Python, the state's names as completions, and marked lines.
import { find } from "../../hall/dom.js";
import { gettext } from "../../hall/i18n.js";
import { showMessage } from "../../hall/messages.js";
import * as cm from "../../vendor/codemirror/index.js";

/** @import { CompletionContext } from "@codemirror/autocomplete" */
/** @import { DecorationSet } from "@codemirror/view" */

const { tags } = cm;
const COLOURS = cm.HighlightStyle.define([
  { tag: [tags.keyword, tags.bool, tags.null], color: "var(--magenta)" },
  { tag: tags.string, color: "var(--mint)" },
  { tag: tags.number, color: "var(--amber)" },
  { tag: tags.comment, color: "var(--muted)", fontStyle: "italic" },
  { tag: tags.function(tags.variableName), color: "var(--cyan)" },
  { tag: tags.function(tags.definition(tags.variableName)), color: "var(--cyan)" },
]);

/** @type {import("@codemirror/state").StateEffectType<DecorationSet>} */
const setMark = cm.StateEffect.define();
/** One marked line, until the text changes. */
const mark = cm.StateField.define({
  create: () => cm.Decoration.none,
  update: (marked, { docChanged, effects }) =>
    effects.find((each) => each.is(setMark))?.value ?? (docChanged ? cm.Decoration.none : marked),
  provide: (field) => cm.EditorView.decorations.from(field),
});

export class CodeEditor {
  onChange = () => {};
  #view;

  /**
   * @param {string} source
   * @param {object} options
   * @param {string[]} options.reference such as `state["me"]["pos"]`
   * @param {{ bot: number, text: number }} options.maxBytes it warns past one, and stops at the other
   * @param {() => void} options.onRun
   */
  constructor(source, { reference, maxBytes, onRun }) {
    const run = () => {
      onRun();
      return true;
    };
    this.#view = new cm.EditorView({
      parent: find("#code"),
      doc: source,
      extensions: [
        cm.keymap.of([
          { key: "Mod-Enter", run },
          { key: "Mod-s", run: () => true },
          { key: "Tab", run: cm.indentMore, shift: cm.indentLess },
          ...cm.closeBracketsKeymap,
          ...cm.defaultKeymap,
          ...cm.historyKeymap,
        ]),
        [cm.python(), cm.indentUnit.of("    "), cm.indentOnInput(), cm.history(), mark],
        [cm.lineNumbers(), cm.syntaxHighlighting(COLOURS), cm.bracketMatching()],
        cm.closeBrackets(),
        // Only for the state: a list of Python's own names would get in a beginner's way.
        cm.autocompletion({ override: [(context) => completeState(context, reference)] }),
        cm.EditorState.changeFilter.of((change) => !change.docChanged || fits(change, maxBytes)),
        cm.EditorView.updateListener.of((update) => update.docChanged && this.onChange()),
        cm.EditorView.darkTheme.of(true),
        cm.EditorView.contentAttributes.of({
          "aria-label": gettext("Your code"),
          "aria-describedby": "editor-keys",
          tabindex: "0",
        }),
        cm.EditorView.cspNonce.of(find("script[nonce]").nonce ?? ""),
      ],
    });
  }

  get source() {
    return this.#view.state.doc.toString();
  }

  /** As one step, which can be undone. @param {string} source */
  replace(source) {
    const changes = { from: 0, to: this.#view.state.doc.length, insert: source };
    this.#view.dispatch({ changes, annotations: cm.isolateHistory.of("full") });
  }

  undo() {
    cm.undo(this.#view);
  }

  /** @param {number | null | undefined} number none takes the mark away @param {"fault" | "answer"} kind */
  markLine(number, kind) {
    const { doc } = this.#view.state;
    const starts = number ? [doc.line(Math.min(number, doc.lines)).from] : [];
    const line = cm.Decoration.line({ class: `${kind}-line` });
    const marked = setMark.of(cm.Decoration.set(starts.map((start) => line.range(start))));
    const scrolls = kind === "fault" ? starts.map((at) => cm.EditorView.scrollIntoView(at)) : [];
    this.#view.dispatch({ effects: [marked, ...scrolls] });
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
