// The editor's page, for a lesson or for a player's own bot.
import { find } from "../hall/dom.js";
import { Bench, openPanel } from "./editor/bench.js";
import { check } from "./editor/check.js";
import { CodeEditor } from "./editor/code.js";
import { Compare } from "./editor/compare.js";
import { Draft, loadStoredWork } from "./editor/draft.js";
import { wireHandIn } from "./editor/hand-in.js";
import { Lineup } from "./editor/lineup.js";
import { Live } from "./editor/live.js";
import { work } from "./editor/orders.js";
import { Series } from "./editor/series.js";
import { Versions } from "./editor/versions.js";
import { Playback } from "./playback.js";
import { Practice } from "./runtime/practice.js";
import { Runtime } from "./runtime/runtime.js";

const runtime = new Runtime();
const stored = await loadStoredWork();
const editor = new CodeEditor(stored.draft.source, {
  reference: work.reference,
  maxBytes: { bot: work.maxSourceBytes, text: work.maxDraftBytes },
  onRun: () => find("#run").click(),
});
const draft = new Draft(editor, stored);
const versions = new Versions(editor, draft, stored.versions);
wireHandIn(editor);
find("#undo").addEventListener("click", () => editor.undo());
find("#panels").addEventListener("change", ({ target }) => {
  openPanel(/** @type {HTMLInputElement} */ (target).value);
});

/** @type {import("./game.js").Game} */
const game = await import(runtime.data.script);
const scene = await game.createScene(find("#scene"), runtime.data.mode);
const playback = new Playback(scene, runtime.data.turnMs);
const lineup = work.houseIdeas ? new Lineup(versions, runtime.data.teamSize) : undefined;
const bench = new Bench(editor, new Practice(runtime), playback, lineup);
const compare = lineup ? new Series(bench, lineup) : new Compare(bench, versions);
const seed = find("#seed", HTMLInputElement);

/** @param {string} selector a form @param {() => unknown} action */
function onSubmit(selector, action) {
  find(selector).addEventListener("submit", (event) => {
    event.preventDefault();
    void draft.save();
    action();
  });
}

onSubmit("#trial", () => {
  openPanel("turn");
  find("#stage").scrollIntoView({ block: "nearest" });
  return bench.watch(bench.own, seed.valueAsNumber);
});
find("#trial").addEventListener("change", ({ target }) => {
  if (target !== seed && seed.validity.valid) void bench.preview(seed.valueAsNumber);
});
onSubmit("#compare", async () => {
  const comparing = bench.start((signal) => compare.run(signal));
  find("[data-panel=compare]").scrollIntoView({ block: "nearest" });
  await comparing;
});
find("#stop-compare").addEventListener("click", () => bench.stop());

const { lesson } = work;
if (lesson) {
  let checkedSource = "";
  const runCheck = () => {
    checkedSource = editor.source;
    return bench.start((signal) => check(bench, lesson, signal));
  };
  find("#check").addEventListener("click", runCheck);
  // Whoever has just watched their bot reach the goal should not have to ask.
  playback.onEnd = () => {
    const isNews = bench.shownSource === editor.source && editor.source !== checkedSource;
    if (isNews && bench.shownFigure >= lesson.target && !bench.isBusy) void runCheck();
  };
} else if (!lineup) {
  const live = new Live(bench, runtime, game);
  onSubmit("#live", () => bench.start((signal) => live.run(signal)));
  find("#leave").addEventListener("click", () => bench.stop());
}

find("#actions", HTMLFieldSetElement).disabled = false;
find("#compare fieldset", HTMLFieldSetElement).disabled = false;
await bench.preview(seed.valueAsNumber || 1);
