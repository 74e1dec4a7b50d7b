// A page is on the screen before its scripts have run, and on a slow machine a test would click a
// button that has no listener yet. Playwright waits while a control's ancestor is `aria-disabled`.
new MutationObserver((_, observer) => {
  const root = document.documentElement;
  if (!root) return;
  observer.disconnect();
  if (document.readyState !== "loading") return;
  root.ariaDisabled = "true";
  addEventListener("DOMContentLoaded", () => (root.ariaDisabled = null));
}).observe(document, { childList: true });
