// Keeps a page's `[data-fresh]` parts up to date. The socket that `[data-follows]` names says only
// that something has changed, and the page then reads itself again, or its `[data-source]`.
import { find } from "../hall/dom.js";
import { fetchAnswer, Refusal } from "../hall/orders.js";
import { openSocket } from "../hall/socket.js";
import { guardTaps } from "../hall/taps.js";

/** Between two readings, so that a burst of changes costs few. */
const PAUSE_MS = 300;

/** @param {() => void} [onUpdate] called after each reading */
export function keepFresh(onUpdate = () => {}) {
  const { follows, source } = find("[data-fresh][data-follows]").dataset;
  let [isReading, isStale] = [false, false];

  /** A page that may no longer be read says why when it is loaded. A mere part stays as it is. */
  const giveUp = () => source || location.reload();

  async function refresh() {
    isStale = true;
    if (isReading) return;
    isReading = true;
    try {
      while (isStale) {
        isStale = false;
        show(await fetchAnswer(source ?? location.href));
        onUpdate();
        await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
      }
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      giveUp();
    } finally {
      isReading = false;
    }
  }

  const { pathname, searchParams } = new URL(String(follows), location.href);
  const options = { path: pathname, query: Object.fromEntries(searchParams) };
  openSocket(options, giveUp).on("changed", refresh);
}

/** @param {string} html */
function show(html) {
  const page = new DOMParser().parseFromString(html, "text/html");
  for (const part of document.querySelectorAll("[data-fresh]")) {
    const fresh = page.getElementById(part.id);
    if (!fresh) continue;
    const height = part.clientHeight;
    update(part, fresh);
    if (part.clientHeight !== height) guardTaps(find("main"));
  }
}

/**
 * Replaces only what differs, so that the rest keeps its focus, and a tap that is under way.
 * @param {Node} shown @param {Node} fresh
 */
function update(shown, fresh) {
  const [old, now] = [[...shown.childNodes], [...fresh.childNodes]];
  for (const [at, node] of now.entries()) {
    if (!old[at]) shown.appendChild(node);
    else if (old[at].isEqualNode(node)) continue;
    else if (old[at].cloneNode().isEqualNode(node.cloneNode())) update(old[at], node);
    else replace(old[at], node);
  }
  for (const node of old.slice(now.length)) node.remove();
}

/** @param {ChildNode} old @param {Node} node */
function replace(old, node) {
  const hadFocus = old === document.activeElement;
  old.replaceWith(node);
  if (hadFocus && node instanceof HTMLElement) node.focus({ preventScroll: true });
}
