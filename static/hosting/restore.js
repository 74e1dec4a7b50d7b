// Orders a restore, and waits on the same page for the hall to come back.
import { find } from "../hall/dom.js";
import { sendOrder } from "../hall/orders.js";
import { onPress } from "../hall/taps.js";

const LOOK_EVERY_MS = 1000;
const ANSWER_WITHIN_MS = 10_000;
/** The hall checks the whole backup once more before it answers. */
const CHECKED_WITHIN_MS = 600_000;

const button = find("#restore");
onPress(button, async () => {
  await sendOrder(location.href, {}, { timeoutMs: CHECKED_WITHIN_MS });
  // A reload must not ask the question again.
  history.replaceState(null, "", find("#failed a", HTMLAnchorElement).href);
  show("#waiting");
  show((await hasFailed(button.dataset.progressUrl ?? "")) ? "#failed" : "#restored");
});

/** No answer is what a restart looks like, so this raises no notice of a lost network. */
async function hasFailed(/** @type {string} */ url) {
  for (;;) {
    await new Promise((resolve) => setTimeout(resolve, LOOK_EVERY_MS));
    const progress = await fetch(url, { signal: AbortSignal.timeout(ANSWER_WITHIN_MS) })
      .then((response) => (response.ok ? response.json() : null))
      .catch(() => null);
    if (progress && !progress.waiting) return progress.failed;
  }
}

/** @param {string} selector */
function show(selector) {
  for (const section of find("main").querySelectorAll("section")) {
    section.hidden = !section.matches(selector);
  }
  find(selector).focus();
}
