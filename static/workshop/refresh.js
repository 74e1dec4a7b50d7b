// Keeps the element #fresh up to date, from the `?part` of the page's own address.
import { find } from "../hall/dom.js";
import { fetchAnswer, Refusal } from "../hall/orders.js";

const EVERY_MS = 3000;

/** The page is loaded anew when the `data-phase` of the part's first element changes. */
export async function keepFresh() {
  const holder = find("#fresh");
  const phaseIn = (/** @type {ParentNode} */ part) =>
    part.firstElementChild?.getAttribute("data-phase");
  for (let shown = ""; ; ) {
    await new Promise((resolve) => setTimeout(resolve, EVERY_MS));
    if (document.hidden) continue;
    const html = await fetchAnswer("?part").catch((error) => {
      if (!(error instanceof Refusal)) throw error;
    });
    if (html === shown) continue;
    shown = html;
    const part = document.createRange().createContextualFragment(html ?? "");
    if (phaseIn(part) !== phaseIn(holder)) return location.reload();
    // A question that is open holds a button of the old part.
    if (document.querySelector("dialog[open]")) shown = "";
    else replaceKeepingFocus(holder, part);
  }
}

/** @param {HTMLElement} holder @param {DocumentFragment} part */
function replaceKeepingFocus(holder, part) {
  const focusedId = holder.contains(document.activeElement) && document.activeElement?.id;
  holder.replaceChildren(part);
  if (focusedId) document.getElementById(focusedId)?.focus({ preventScroll: true });
}
