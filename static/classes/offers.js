// An import's preview: one press answers the open rows that can mean only one known pupil.
import { find } from "../hall/dom.js";

find("#all-same").addEventListener("click", () => {
  const offered = [...document.querySelectorAll("option[data-same]")].map((option) =>
    option.getAttribute("value"),
  );
  for (const select of find(".offers").querySelectorAll("select")) {
    const [only, second] = [...select.options].filter((option) => "same" in option.dataset);
    const fitsOneRow = offered.filter((id) => id === only?.value).length === 1;
    if (only && !second && fitsOneRow && !select.value) only.selected = true;
  }
});
