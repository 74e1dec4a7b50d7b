// /hall/manage/: the question before a setting cuts people off, and the upload of a backup.
import { find } from "../hall/dom.js";
import { reportField } from "../hall/forms.js";
import { gettext } from "../hall/i18n.js";
import { Refusal, sendOrder } from "../hall/orders.js";

/** Half of what one request may hold. */
const PIECE_BYTES = 2 * 1024 * 1024;

const settings = find("#settings", HTMLFormElement);
settings.addEventListener("change", () => {
  const consequences = [...settings.querySelectorAll("input")]
    .filter((box) => box.defaultChecked && !box.checked)
    .map((box) => settings.querySelector(`[data-unticking="${box.name}=${box.value}"]`))
    .flatMap((said) => said?.textContent ?? []);
  const { dataset } = find("#settings button");
  dataset.confirm = consequences.length ? gettext("Save these settings?") : "";
  dataset.confirmDetail = consequences.join(" ");
});

const chooser = document.querySelector("#backup-file");
if (chooser instanceof HTMLInputElement) {
  chooser.addEventListener("change", () => offerToRestore(chooser));
}

/** @param {HTMLInputElement} chooser */
async function offerToRestore(chooser) {
  const file = chooser.files?.[0];
  if (!file) return;
  const progress = find("#backups progress", HTMLProgressElement);
  const { uploadUrl = "", restoreUrl } = chooser.dataset;
  [chooser.disabled, progress.hidden, progress.value] = [true, false, 0];
  let problem = "";
  try {
    location.assign(`${restoreUrl}?backup=${await upload(file, uploadUrl, progress)}`);
  } catch (error) {
    // A stick that is pulled out, or a file that has changed, gives a DOMException.
    problem = error instanceof Refusal ? error.message : gettext("This file cannot be read.");
  }
  [chooser.disabled, progress.hidden, chooser.value] = [false, true, ""];
  if (problem) reportField(chooser, problem);
}

/**
 * Resolves to the name under which the hall holds the file.
 * @param {File} file @param {string} url @param {HTMLProgressElement} progress
 */
async function upload(file, url, progress) {
  const random = crypto.getRandomValues(new Uint8Array(16));
  const name = `upload-${[...random].map((byte) => byte.toString(16).padStart(2, "0")).join("")}`;
  for (let offset = 0; offset === 0 || offset < file.size; offset += PIECE_BYTES) {
    // Read first, since a request whose file fails looks like a lost network and is sent for ever.
    const text = new Blob([await file.slice(offset, offset + PIECE_BYTES).arrayBuffer()]);
    await sendOrder(url, { seen: { name, size: file.size, offset }, text }, { timeoutMs: 120_000 });
    progress.value = (offset + text.size) / (file.size || 1);
  }
  return name;
}
