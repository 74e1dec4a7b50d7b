// A page belongs to the person whom it was made for. On a shared computer, it must be gone when
// they are: after a logout, another's login, or the end of their own login on the server.
import { find, navigationType } from "./dom.js";

const LOOK_EVERY_MS = 5000;
const ASK_EVERY_MS = 60_000;
const IN_USE_FOR_MS = 5 * 60_000;
const ANSWER_WITHIN_MS = 10_000;

const meta = () => find("meta[name=hall-person]", HTMLMetaElement);
const isBigScreen = () => document.body.classList.contains("big-screen");

let loginEndsAt = Number.POSITIVE_INFINITY;
let askedAt = Date.now();
let usedAt = 0;
let useReportedAt = 0;

/** Called once, by page.js and by the admin's pages. */
export function followPerson() {
  const tabs = new BroadcastChannel("hall.person");
  tabs.postMessage(meta().content);
  // The server decides, since a slow tab may announce someone who has left again.
  tabs.onmessage = ({ data }) => data === meta().content || askServer({ isInDoubt: true });
  addEventListener("pageshow", ({ persisted }) => {
    if (persisted || navigationType() === "back_forward") void askServer();
  });

  const { loginLeftS } = meta().dataset;
  if (loginLeftS) followShortLogin(Number(loginLeftS));
}

/** A visitor who takes a name on this page is still the same person. @param {number} playerId */
export function noteNamed(playerId) {
  if (meta().content === "visitor") meta().content = `guest ${playerId}`;
}

/** @param {number} leftS */
function followShortLogin(leftS) {
  loginEndsAt = Date.now() + 1000 * leftS;
  for (const type of ["pointerdown", "keydown", "wheel"]) {
    addEventListener(type, noteUse, { capture: true, passive: true });
  }
  // A login can also be ended from elsewhere, as by a new card or a deletion.
  document.addEventListener("visibilitychange", () => document.hidden || askServer());
  // One long timer would stand still while the computer sleeps.
  setInterval(() => {
    if (isBigScreen() && !document.hidden) noteUse();
    const now = Date.now();
    if (now >= loginEndsAt && now - askedAt >= ANSWER_WITHIN_MS) {
      // Someone who is working without a network keeps their page.
      void askServer({ isInDoubt: now - usedAt >= IN_USE_FOR_MS });
    } else if (!document.hidden && now - askedAt >= ASK_EVERY_MS) {
      void askServer();
    }
  }, LOOK_EVERY_MS);
}

function noteUse() {
  usedAt = Date.now();
}

/** @param {{ isInDoubt?: boolean }} [options] in doubt, the page also goes if no answer comes */
async function askServer({ isInDoubt = false } = {}) {
  askedAt = Date.now();
  const method = usedAt > useReportedAt ? "POST" : "GET";
  const signal = AbortSignal.timeout(ANSWER_WITHIN_MS);
  const person = await fetch("/hall/person", { method, signal })
    .then((response) => (response.ok ? response.json() : null))
    .catch(() => null);
  if (person ? person.id !== meta().content : isInDoubt) return leave();
  if (!person) return;
  useReportedAt = askedAt;
  loginEndsAt = Date.now() + 1000 * (person.loginLeftS ?? Number.POSITIVE_INFINITY);
}

function leave() {
  document.documentElement.hidden = true;
  // A form's answer cannot be loaded again, and the next person has no use for an account's page.
  const wasAnAccounts = meta().content.startsWith("account") && !isBigScreen();
  if (wasAnAccounts || "answersForm" in meta().dataset) location.replace("/");
  else location.reload();
}
