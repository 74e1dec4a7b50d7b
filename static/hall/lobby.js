// Keeps the lobby's counts of players fresh.

const EVERY_MS = 5000;

async function refresh() {
  if (document.hidden) return;
  const response = await fetch("/hall/playing").catch(() => null);
  if (!response?.ok) return;
  const counts = await response.json();
  for (const badge of document.querySelectorAll("[data-game]")) {
    const count = counts[badge.getAttribute("data-game") ?? ""];
    badge.setAttribute("data-count", count);
    badge.textContent = `${count} playing`;
  }
}

setInterval(refresh, EVERY_MS);
