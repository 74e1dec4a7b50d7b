// A study's page: the analysis board, on which one chapter at a time is shown and edited.
import { find, pageData } from "../../hall/dom.js";
import { showMessage } from "../../hall/messages.js";
import { Refusal } from "../../hall/orders.js";
import { Analysis } from "../analysis/analysis.js";
import { present } from "../showing/presenter.js";
import { wireAdding } from "./adding.js";
import { wireChanges } from "./changes.js";
import { showPanel } from "./panel.js";
import { Study } from "./study.js";

const study = new Study(pageData("study"));
const analysis = new Analysis({ canReplace: false });
/** @type {import("./study.js").Chapter | undefined} */
let current;
/** The id of the chapter that is on its way to the board. @type {number | undefined} */
let wanted;

/** @param {() => Promise<unknown>} work */
async function attempt(work) {
  try {
    await work();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    showMessage(error.message);
  }
}

/** @param {number} id */
const pathKey = (id) => `chess.study.${id}.path`;

/** Shows a chapter where this tab last left it, or the first if it is gone. @param {number} id */
async function open(id) {
  const heading = study.heading(id) ?? study.outline.chapters[0];
  wanted = heading.id;
  try {
    const chapter = await study.load(heading);
    if (wanted !== heading.id || chapter === current) return;
    current = chapter;
    const path = JSON.parse(sessionStorage.getItem(pathKey(heading.id)) ?? "[]");
    analysis.load(chapter.tree, { path, bottom: heading.orientation, tags: chapter.tags });
  } finally {
    if (wanted === heading.id) wanted = undefined;
    show();
  }
}

/** A chapter that another tab has deleted is found out here. @param {number} id */
async function choose(id) {
  await attempt(() => open(id));
  await attempt(() => study.refresh());
}

function show() {
  if (!current) return;
  showPanel(study, current.heading.id, choose);
  const address = `?chapter=${current.heading.id}`;
  if (location.search !== address) history.replaceState(null, "", address);
}

study.onChange = () => {
  const id = current?.heading.id ?? 0;
  if (current && !wanted && study.isStale(current)) attempt(() => open(id));
  show();
};
analysis.addEventListener("edit", () => current && study.save(current, analysis.tree));
analysis.addEventListener("show", () => {
  if (current) sessionStorage.setItem(pathKey(current.heading.id), JSON.stringify(analysis.path));
});
addEventListener("beforeunload", (event) => study.outbox.isInStorage || event.preventDefault());
for (const type of ["focus", "visibilitychange"]) {
  addEventListener(type, () => document.hidden || attempt(() => study.refresh()));
}
find("main").inert = true;
wireAdding(study, analysis, open);
wireChanges(study, analysis, () => current?.heading, open);

attempt(async () => {
  await study.open();
  await open(Number(new URLSearchParams(location.search).get("chapter")));
  find("main").inert = false;
  present(analysis);
});
