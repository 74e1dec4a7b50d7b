// Refuses a replay file that is too big before it is sent.
import { find, pageData } from "../hall/dom.js";

/** @type {{ bytes: number, message: string }} */
const limit = pageData("limit");
const field = find("#file", HTMLInputElement);

field.addEventListener("change", () => {
  const problem = (field.files?.[0]?.size ?? 0) > limit.bytes ? limit.message : "";
  field.setCustomValidity(problem);
  find("#replay-problem").textContent = problem;
});
