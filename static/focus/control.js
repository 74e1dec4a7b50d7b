// The teacher's control. It never leaves its page, and follows what a second teacher does.
import { find } from "../hall/dom.js";
import { showMessage } from "../hall/messages.js";
import { fetchAnswer, Refusal, sendOrder } from "../hall/orders.js";
import { guardTaps, onPress } from "../hall/taps.js";

const LOOK_EVERY_MS = 5000;

const { url = "" } = find("#focus-control").dataset;
const form = find("#focus-control form", HTMLFormElement);
const fold = find("#focus-control details", HTMLDetailsElement);
const status = () => find("#focus-status");
let ordersGiven = 0;

/** @param {string[][]} fields */
async function order(fields) {
  ordersGiven += 1;
  try {
    show(await sendOrder(url, { fields }));
  } finally {
    ordersGiven += 1;
  }
}

/** @param {string} html */
function show(html) {
  const fresh = new DOMParser().parseFromString(html, "text/html").body.children[0];
  const old = status();
  const isSame = fresh.getAttribute("data-seen") === old.dataset.seen;
  if (isSame && fresh.textContent === old.textContent) return;
  const pressed = old.querySelector("button:focus")?.getAttribute("value");
  old.replaceWith(fresh);
  listenToButtons();
  guardTaps(fresh);
  const again = fresh.querySelector(`button[value=${pressed}]`) ?? fold.querySelector("summary");
  if (pressed && again instanceof HTMLElement) again.focus();
}

function listenToButtons() {
  const { seen = "" } = status().dataset;
  for (const button of status().querySelectorAll("button")) {
    onPress(button, () => order(Object.entries({ action: button.value, seen })));
  }
}

async function keepLooking() {
  const before = ordersGiven;
  const html = document.hidden ? null : await fetchAnswer(`${url}status`).catch(() => null);
  // An answer that has crossed an order may be older than the order's own.
  if (html?.includes("focus-status") && before === ordersGiven) show(html);
  setTimeout(keepLooking, LOOK_EVERY_MS);
}

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  const chosen = [...new FormData(form)].map(([name, value]) => [name, String(value)]);
  try {
    await order([["action", "start"], ...chosen]);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return showMessage(error.message);
  }
  fold.open = false;
  fold.querySelector("summary")?.focus();
  // What is below the control has moved up.
  guardTaps(document.body);
});
listenToButtons();
setTimeout(keepLooking, LOOK_EVERY_MS);
