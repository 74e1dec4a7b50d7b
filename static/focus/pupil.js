// On a pupil's page: shows the focus that is on, and takes the page to it. calls.js loads this.
import { leavePage } from "../hall/calls.js";
import { find } from "../hall/dom.js";
import { gettext } from "../hall/i18n.js";
import { showMessage } from "../hall/messages.js";
import { fetchAnswer, Refusal } from "../hall/orders.js";

/**
 * @typedef {object} Focus
 * @property {string} key changes with what is allowed
 * @property {string} home
 * @property {string} notice HTML
 */

/** The focus to which this browser has been taken. The pupil may then open their profile. */
const LANDED_KEY = "focus.landed";
const MOST_LINKS = 50;

const links = () =>
  [...document.querySelectorAll("a")].filter(({ host }) => host === location.host);
const notice = () => document.getElementById("focus-notice");
const servedUnder = notice()?.dataset.key;
/** Whether what the page says depends on the focus. */
const isAboutFocus = location.pathname === "/" || document.querySelector("#focus-refusal");
/** @type {Focus | undefined} */
let current;
/** Paths that would only lead to a refusal. @type {string[]} */
let shut = [];

// A part of the page that is read afresh comes with its links switched on.
const redrawn = new MutationObserver(() => switchOffLinks(shut));
for (const part of document.querySelectorAll("[data-fresh]")) {
  redrawn.observe(part, { childList: true, subtree: true });
}

/** @param {Focus} [focus] */
export async function followFocus(focus) {
  const isNew = focus?.key !== current?.key;
  current = focus;
  draw(focus);
  const isOutdated = focus?.key !== servedUnder;
  if (!focus) switchOffLinks([]);
  else if (isNew) {
    const hasLanded = !isOutdated && localStorage.getItem(LANDED_KEY) === focus.key;
    const answer = await askAboutPage();
    if (!answer || focus.key !== current?.key) return;
    localStorage.setItem(LANDED_KEY, focus.key);
    if (!answer.mayStay && !hasLanded) return leavePage(() => location.assign(focus.home));
    switchOffLinks(answer.shut);
  }
  // A reload would send a refused form again.
  if (isOutdated && isAboutFocus) {
    leavePage(() => location.replace(location.pathname + location.search));
  }
}

/**
 * There is no answer for a pupil who has logged out meanwhile.
 * @returns {Promise<{ mayStay: boolean, shut: string[] } | undefined>}
 */
function askAboutPage() {
  const query = new URLSearchParams({ path: location.pathname });
  const paths = new Set(links().map((link) => link.pathname));
  for (const path of [...paths].slice(0, MOST_LINKS)) query.append("link", path);
  return fetchAnswer(`/focus/may-stay?${query}`).catch((error) => {
    if (!(error instanceof Refusal)) throw error;
  });
}

/** All other links are switched on again. @param {string[]} paths */
function switchOffLinks(paths) {
  shut = paths;
  for (const link of links()) link.inert = paths.includes(link.pathname);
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
