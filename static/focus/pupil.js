// On a pupil's page: shows the focus that is on, and takes the page to it. calls.js loads this.
import { leavePage } from "../hall/calls.js";
import { find } from "../hall/dom.js";
import { gettext } from "../hall/i18n.js";
import { showMessage } from "../hall/messages.js";
import { fetchAnswer } from "../hall/orders.js";

/**
 * @typedef {object} Focus
 * @property {string} key changes with what is allowed
 * @property {string} home
 * @property {string} notice HTML
 */

/** The focus to which this browser has been taken. The pupil may then open their profile. */
const LANDED_KEY = "focus.landed";

const notice = () => document.getElementById("focus-notice");
const servedUnder = notice()?.dataset.key;
/** Whether what the page says depends on the focus. */
const isAboutFocus = location.pathname === "/" || document.querySelector("#focus-refusal");
/** @type {Focus | undefined} */
let current;

/** @param {Focus} [focus] */
export async function followFocus(focus) {
  const isNew = focus?.key !== current?.key;
  current = focus;
  draw(focus);
  const isOutdated = focus?.key !== servedUnder;
  if (focus && isNew && (isOutdated || localStorage.getItem(LANDED_KEY) !== focus.key)) {
    const query = new URLSearchParams({ path: location.pathname });
    const { mayStay } = await fetchAnswer(`/focus/may-stay?${query}`);
    if (focus.key !== current?.key) return;
    localStorage.setItem(LANDED_KEY, focus.key);
    if (!mayStay) return leavePage(() => location.assign(focus.home));
  }
  // A reload would send a refused form again.
  if (isOutdated && isAboutFocus) {
    leavePage(() => location.replace(location.pathname + location.search));
  }
}

/** @param {Focus} [focus] */
function draw(focus) {
  const old = notice();
  if (!focus) {
    if (old) showMessage(gettext("The focus is over."));
    return old?.remove();
  }
  const fresh = new DOMParser().parseFromString(focus.notice, "text/html").body.children[0];
  if (!old) find("#event-banner").before(fresh);
  else if (!old.isEqualNode(fresh)) old.replaceWith(fresh);
}
