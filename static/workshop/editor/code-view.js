// Python in CodeMirror, with line numbers, colours and one marked line. By itself it is only read.
import { find } from "../../hall/dom.js";
import * as cm from "../../vendor/codemirror/index.js";

/** @import { Extension } from "@codemirror/state" */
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

const READ_ONLY = [cm.EditorState.readOnly.of(true), cm.EditorView.editable.of(false)];

export class CodeView {
  /** @protected */
  view;

  /** @param {string} source @param {string} label @param {Extension} [behaviour] */
  constructor(source, label, behaviour = READ_ONLY, parent = find("#code")) {
    this.view = new cm.EditorView({
      parent,
      doc: source,
      extensions: [
        behaviour,
        [cm.python(), cm.lineNumbers(), cm.syntaxHighlighting(COLOURS), mark],
        cm.EditorView.darkTheme.of(true),
        cm.EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" }),
        cm.EditorView.cspNonce.of(find("script[nonce]").nonce ?? ""),
      ],
    });
  }

  get source() {
    return this.view.state.doc.toString();
  }

  /** Changes only the part that differs, so that the reader keeps their place. @param {string} source */
  update(source) {
    const old = this.source;
    const most = Math.min(old.length, source.length);
    let [head, tail] = [0, 0];
    while (head < most && old[head] === source[head]) head++;
    while (head + tail < most && old.at(-1 - tail) === source.at(-1 - tail)) tail++;
    const insert = source.slice(head, source.length - tail);
    this.view.dispatch({ changes: { from: head, to: old.length - tail, insert } });
  }

  /** @param {number | null | undefined} number none takes the mark away @param {"fault" | "answer"} kind */
  markLine(number, kind) {
    const { doc } = this.view.state;
    const starts = number ? [doc.line(Math.min(number, doc.lines)).from] : [];
    const line = cm.Decoration.line({ class: `${kind}-line` });
    const marked = setMark.of(cm.Decoration.set(starts.map((start) => line.range(start))));
    const scrolls = kind === "fault" ? starts.map((at) => cm.EditorView.scrollIntoView(at)) : [];
    this.view.dispatch({ effects: [marked, ...scrolls] });
  }
}
