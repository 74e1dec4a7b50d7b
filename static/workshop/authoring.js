// The page on which a teacher writes a lesson.
import { find, make, pageData } from "../hall/dom.js";
import { gettext } from "../hall/i18n.js";
import { checkLesson } from "./authoring/checking.js";
import { Saving } from "./authoring/saving.js";
import { CodeEditor } from "./editor/code.js";

/** @type {import("./authoring/data.js").Writing} */
const { saved, tried, inPercent, reference, maxBytes } = pageData("writing");
const form = find("#lesson", HTMLFormElement);
const saving = new Saving(form, saved);
const findings = find("#findings");
let isChecking = false;
/** The digest of the content that the findings are about. */
let checked = "";

/** @param {string} name of its field */
function addEditor(name) {
  const field = saving.field(name);
  const [parent, label] = [find(`#${name}`), find(`#${name} span`).textContent ?? ""];
  const editor = new CodeEditor(field.value, { reference, maxBytes, onRun: check, label, parent });
  editor.onChange = () => {
    field.value = editor.source;
    saving.noteEdit();
  };
  return editor;
}

/** A number that was meant for points would be a share of the trials. @param {string} goal */
function proposeAllTrials(goal) {
  const figure = saving.field(`${goal}_figure`);
  figure.addEventListener("change", () => {
    if (!inPercent.includes(figure.value)) return;
    saving.field(`${goal}_target`).value = "100";
    saving.noteEdit();
  });
}

function showState() {
  const { state, isChecked, digest } = saving.saved;
  find("#state").textContent = state;
  find("#setting").hidden = !(isChecked && saving.isSaved);
  find("#take-tried").hidden = !tried || tried === saving.field("solution").value;
  if (!isChecking && digest !== checked) findings.replaceChildren();
}

/** Whether all is saved. If not, it goes to the field that is in the way. */
async function saveFirst() {
  if (await saving.save()) return true;
  form.querySelector(".field:has(.errorlist:not(:empty))")?.scrollIntoView({ block: "center" });
  return false;
}

async function check() {
  if (isChecking) return;
  if (!saving.field("title").value.trim()) {
    find("#id_title_error").textContent = gettext("Give the lesson a title first.");
    saving.field("title").setAttribute("aria-describedby", "id_title_error");
    return saving.field("title").focus();
  }
  isChecking = true;
  try {
    if (await saveFirst()) await playAndRelease();
  } finally {
    isChecking = false;
  }
}

async function playAndRelease() {
  /** @param {string} text */
  const tell = (text) => findings.replaceChildren(make("p", {}, text));
  checked = saving.saved.digest;
  tell(gettext("Checking…"));
  find("#checking").scrollIntoView({ block: "nearest" });
  try {
    const result = await checkLesson(saving.saved);
    if (!(await saving.save()) || saving.saved.digest !== checked) {
      return tell(gettext("The lesson was changed during its check. Check it again."));
    }
    if (result.isGood) await saving.release(checked);
    findings.replaceChildren(...result.findings);
    find("#checking").scrollIntoView({ block: "nearest" });
  } catch (error) {
    console.warn(error);
    tell(gettext("The game could not be played on this map. Choose another, or fewer seeds."));
  }
}

proposeAllTrials("goal");
proposeAllTrials("harder");
addEditor("starter");
const solution = addEditor("solution");
saving.onChange = showState;
form.addEventListener("submit", (event) => event.preventDefault());
find("#check").addEventListener("click", check);
find("#take-tried").addEventListener("click", () => solution.replace(tried ?? ""));
for (const link of document.querySelectorAll("a[data-saves]")) {
  link.addEventListener("click", async (event) => {
    if (saving.isSaved) return;
    event.preventDefault();
    if (await saveFirst()) location.assign(link.getAttribute("href") ?? "");
  });
}
form.inert = false;
await saving.save();
