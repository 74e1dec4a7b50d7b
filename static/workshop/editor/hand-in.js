// The dialog that hands the editor's code in to a league.
import { find, make } from "../../hall/dom.js";
import { gettext, interpolate } from "../../hall/i18n.js";
import { wireDialog } from "./dialogs.js";
import { order } from "./orders.js";

/** @param {import("./code.js").CodeEditor} editor */
export function wireHandIn(editor) {
  const { dialog, attempt } = wireDialog("hand-in");
  const receipt = find("#receipt");
  dialog.addEventListener("close", () => receipt.replaceChildren());
  for (const form of dialog.querySelectorAll("form")) {
    form.onsubmit = attempt(async () => {
      receipt.replaceChildren();
      const code = String(new FormData(form).get("code"));
      const { title, url } = await order("hand-in", { code, source: editor.source });
      const league = make("a", { href: url }, make("bdi", {}, title));
      receipt.replaceChildren(...interpolate(gettext("Handed in to %(league)s."), { league }));
    });
  }
}
