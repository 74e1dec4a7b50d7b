// Fills the browser's cache for `{% prefetch %}`. <link rel="prefetch"> would not do: Safari has it
// switched off, and Firefox allows it only over HTTPS.
import { find } from "./dom.js";

const RETRY_MS = 5000;

/** @param {string} address */
async function prefetch(address) {
  try {
    // A body that nobody reads may stall before it is whole in the cache.
    await (await fetch(address, { priority: "low" })).arrayBuffer();
  } catch {
    setTimeout(() => prefetch(address), RETRY_MS);
  }
}

for (const address of find("#prefetch").dataset.addresses?.match(/\S+/g) ?? []) {
  void prefetch(address);
}
