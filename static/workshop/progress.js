// Keeps the teacher's table of a class's lessons up to date.
import { find } from "../hall/dom.js";
import { openSocket } from "../hall/socket.js";

const holder = find("#progress");

/** @param {string} html */
function show(html) {
  const focusedId = holder.contains(document.activeElement) && document.activeElement?.id;
  const table = document.createRange().createContextualFragment(html);
  if (table.firstElementChild?.isEqualNode(holder.firstElementChild)) return;
  holder.replaceChildren(table);
  if (focusedId) document.getElementById(focusedId)?.focus({ preventScroll: true });
}

const options = { path: "/workshop/socket.io/", query: { class: holder.dataset.class } };
openSocket(options, () => location.reload()).on("table", show);
