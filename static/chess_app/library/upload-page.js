// Sends only the start of a large file. Puzzles can be read from that, also when it is packed.
import { find } from "../../hall/dom.js";

const form = find("form[data-max-bytes]", HTMLFormElement);
const reading = find("#reading");
const maxBytes = Number(form.dataset.maxBytes);

form.addEventListener("formdata", ({ formData }) => {
  const file = formData.get("file");
  if (file instanceof File && file.size > maxBytes) {
    formData.set("file", file.slice(0, maxBytes), file.name);
    formData.set("cut", "true");
  }
});
form.addEventListener("submit", () => {
  reading.hidden = false;
});
addEventListener("pagehide", () => {
  reading.hidden = true;
});
