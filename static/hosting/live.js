// Keeps the parts of a page up to date that have an id and `data-live`, which sums their state up.
import { fetchAnswer, Refusal } from "../hall/orders.js";
import { guardTaps } from "../hall/taps.js";

const EVERY_MS = 2000;

async function refresh() {
  const fresh = new DOMParser().parseFromString(await fetchAnswer(location.href), "text/html");
  for (const shown of document.querySelectorAll("[data-live]")) {
    const part = fresh.getElementById(shown.id);
    if (!part || part.getAttribute("data-live") === shown.getAttribute("data-live")) continue;
    shown.replaceWith(part);
    guardTaps(part);
  }
}

async function keepRefreshing() {
  for (;;) {
    await new Promise((resolve) => setTimeout(resolve, EVERY_MS));
    try {
      if (!document.hidden) await refresh();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      // The login has ended or the class is gone, and the page will say so.
      return location.reload();
    }
  }
}

void keepRefreshing();
