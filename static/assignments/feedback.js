// The teacher's comment and mark. What is typed stays in this tab until the hall has it.
import { find } from "../hall/dom.js";
import { gettext } from "../hall/i18n.js";
import { Refusal, sendOrder } from "../hall/orders.js";
import { guardTaps } from "../hall/taps.js";

const form = find("#feedback", HTMLFormElement);
const comment = find("#comment", HTMLTextAreaElement);
const mark = find("#mark", HTMLInputElement);
const clash = find("#feedback-clash");
const url = String(form.dataset.url);
const storageKey = `feedback ${find("meta[name=hall-person]", HTMLMetaElement).content} ${url}`;

/** What the hall had when the teacher last saw it. */
let seen = {
  comment: comment.defaultValue,
  mark: mark.defaultValue,
  revision: String(form.dataset.revision),
};
let saving = Promise.resolve(true);

const typed = () => ({ comment: comment.value, mark: mark.value, revision: seen.revision });
const isUnsaved = () => comment.value !== seen.comment || mark.value !== seen.mark;

/** @param {string} text */
function tell(text) {
  find("#feedback-state").textContent = text;
}

function keepTyped() {
  if (isUnsaved()) sessionStorage.setItem(storageKey, JSON.stringify(typed()));
  else sessionStorage.removeItem(storageKey);
  tell(isUnsaved() ? gettext("Not saved yet.") : "");
}

/** @param {{ comment: string, mark: string }} theirs */
function showClash(theirs) {
  const markLine = theirs.mark && gettext("Mark: %(mark)s", { mark: theirs.mark });
  find("#feedback-clash pre").textContent = `${theirs.comment}\n${markLine}`.trim() || "—";
  clash.hidden = false;
  guardTaps(form);
}

/** Resolves to whether the hall has what was typed. */
async function send() {
  const fields = typed();
  tell(gettext("Saving…"));
  try {
    const { isSaved, ...stored } = await sendOrder(url, { fields });
    seen = { ...(isSaved ? fields : stored), revision: String(stored.revision) };
    clash.hidden = true;
    keepTyped();
    if (!isSaved) showClash(stored);
    else if (!isUnsaved()) tell(gettext("Saved. The pupil can read it."));
    return isSaved;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    tell(error.message);
    return false;
  }
}

/** A press during a save shares its outcome, so that a double click cannot overrule a colleague. */
function save() {
  if (!form.ariaBusy) {
    form.ariaBusy = "true";
    saving = send().finally(() => (form.ariaBusy = null));
  }
  return saving;
}

const kept = JSON.parse(sessionStorage.getItem(storageKey) ?? "null");
if (kept) {
  [comment.value, mark.value] = [kept.comment, kept.mark];
  if (isUnsaved() && kept.revision !== seen.revision) showClash(seen);
  keepTyped();
}

form.addEventListener("input", keepTyped);
form.addEventListener("submit", (event) => {
  event.preventDefault();
  void save();
});
for (const link of document.querySelectorAll("a[data-saves-first]")) {
  link.addEventListener("click", async (event) => {
    if (!isUnsaved()) return;
    event.preventDefault();
    // Only the Save button replaces a colleague's words.
    if (!clash.hidden) return find("#feedback button").focus();
    if ((await save()) && !isUnsaved()) location.assign(String(link.getAttribute("href")));
  });
}
addEventListener("beforeunload", (event) => {
  // A page that is hidden is being ended, because its teacher has logged out.
  if (isUnsaved() && !document.documentElement.hidden) event.preventDefault();
});
