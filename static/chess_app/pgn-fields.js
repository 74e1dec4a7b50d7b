// Sends the game that was given last, and says that a PGN is too large before it is sent.
import { find } from "../hall/dom.js";

const { maxBytes, tooBig = "" } = find("form[data-max-bytes]").dataset;
const pasted = find("[name=pgn]", HTMLTextAreaElement);
const chosen = find("[name=file]", HTMLInputElement);

/**
 * @param {HTMLTextAreaElement | HTMLInputElement} field @param {Blob | undefined} content
 * @param {HTMLTextAreaElement | HTMLInputElement} other
 */
function take(field, content, other) {
  const size = content?.size ?? 0;
  if (size > 0) {
    other.value = "";
    other.setCustomValidity("");
  }
  field.setCustomValidity(size > Number(maxBytes) ? tooBig : "");
  field.reportValidity();
}

pasted.addEventListener("input", () => take(pasted, new Blob([pasted.value]), chosen));
chosen.addEventListener("input", () => take(chosen, chosen.files?.[0], pasted));
pasted.form?.addEventListener("reset", () => {
  for (const field of [pasted, chosen]) field.setCustomValidity("");
});
