// "Save as a study", for a board that belongs to none.
import { find, make } from "../../hall/dom.js";
import { fetchTicket, nameField } from "../../hall/identity.js";
import { newId } from "../../hall/ids.js";
import { fetchAnswer, sendOrder } from "../../hall/orders.js";
import { onPress } from "../../hall/taps.js";
import { formDialog } from "./form-dialog.js";

/** @param {import("../analysis/analysis.js").Analysis} analysis */
export function offerSaving(analysis) {
  const ask = formDialog("#save-dialog");
  const choice = find("#save-dialog [name=study]", HTMLSelectElement);
  onPress(find("#save-as-study"), async () => {
    /** @type {{ studies: { key: string, title: string }[] }} */
    const { studies } = await fetchAnswer("/chess/studies/own.json");
    choice.length = 1;
    choice.append(...studies.map(({ key, title }) => make("option", { value: key }, title)));
    find("#save-into").hidden = !studies.length;
    const once = newId();
    const { tree, tags, board } = analysis;
    const title = [tags.White, tags.Black].filter((name) => name && name !== "?").join(" – ");
    ask({ title }, async (chosen) => {
      if (nameField()) await fetchTicket();
      const fields = {
        ...chosen,
        once,
        seen_player: find("#save-dialog [name=seen_player]", HTMLInputElement).value,
        tree: JSON.stringify(tree),
        tags: JSON.stringify(tags),
        orientation: board.bottom,
      };
      location.assign((await sendOrder("/chess/studies/keep", { fields })).url);
    });
  });
}
