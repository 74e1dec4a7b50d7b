// The teacher's grid: it stays up to date, and checks each pass that nobody has checked yet.
import { find, setText } from "../hall/dom.js";
import { gettext } from "../hall/i18n.js";
import { fetchAnswer, Refusal, sendOrder } from "../hall/orders.js";
import { keepFresh } from "./fresh.js";

/** More than one, so that a pupil's endless loop does not hold up the others. */
const AT_ONCE = 2;
const RETRY_MS = 30_000;

const notices = find("#checking");
/** The claims that are being checked or are waiting for the grid to show their verdict. @type {Set<string>} */
const taken = new Set();
let running = 0;
/** Why this computer has paused. It is no pupil's fault. */
let trouble = "";

function checkWhatIsNew() {
  const cells = [...find("#grid").querySelectorAll("a[data-claim]")];
  const claims = cells.map(
    (cell) => `${cell.getAttribute("href")} ${cell.getAttribute("data-claim")}`,
  );
  for (const claim of taken) if (!claims.includes(claim)) taken.delete(claim);
  for (const claim of claims) {
    if (!trouble && running < AT_ONCE && !taken.has(claim)) void take(claim);
  }
  const left = claims.length
    ? gettext("Passes still to check: %(count)s", { count: claims.length })
    : "";
  setText(find("#checking > [role=status]"), trouble || left);
}

/** @param {string} claim its cell's address and its digest */
async function take(claim) {
  taken.add(claim);
  running += 1;
  try {
    await check(claim.split(" ")[0]);
  } catch (error) {
    // Work that is gone also leaves the grid.
    if (!(error instanceof Refusal && error.code === "notFound")) {
      taken.delete(claim);
      pause(/** @type {Error} */ (error).message);
    }
  }
  running -= 1;
  checkWhatIsNew();
}

/** @param {string} url the cell's */
async function check(url) {
  const { claim, script, data } = await fetchAnswer(`${url}evidence`);
  const { isDone, hasStar } = await (await import(script)).check(data, notices);
  const fields = { claim, is_done: String(Boolean(isDone)), has_star: String(Boolean(hasStar)) };
  await sendOrder(`${url}verdict`, { fields });
}

/** @param {string} reason */
function pause(reason) {
  trouble = gettext("Checking has paused, and will be tried again. %(reason)s", { reason });
  setTimeout(() => {
    trouble = "";
    checkWhatIsNew();
  }, RETRY_MS);
}

keepFresh(checkWhatIsNew);
checkWhatIsNew();
