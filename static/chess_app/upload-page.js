// Says that a PGN is too large before it is sent.
import { find } from "../hall/dom.js";

const { maxBytes, tooBig = "" } = find("form[data-max-bytes]").dataset;

for (const field of [
  find("[name=pgn]", HTMLTextAreaElement),
  find("[name=file]", HTMLInputElement),
]) {
  field.addEventListener("input", () => {
    const content = field instanceof HTMLInputElement ? field.files?.[0] : new Blob([field.value]);
    field.setCustomValidity((content?.size ?? 0) > Number(maxBytes) ? tooBig : "");
    field.reportValidity();
  });
}
