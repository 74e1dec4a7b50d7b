// The night's own page, where its players wait and its host gives orders.
import { find, navigationType } from "../dom.js";
import { gettext } from "../i18n.js";
import { showMessage } from "../messages.js";
import { sendOrder } from "../orders.js";
import { guardTaps } from "../taps.js";
import { followNight, headline, runningStage } from "./bulletin.js";
import { enterStage, reloadWhenRestored } from "./enter.js";
import { Host } from "./host.js";
import { Roster } from "./roster.js";
import { StageList } from "./stages.js";
import { drawPodium, drawStandings, redraw } from "./standings.js";

/** @import { Bulletin, Entrant } from "./bulletin.js" */

const { code = "", entrant: mine, flags = "", running: runningAtLoad } = find("#night").dataset;
const has = (/** @type {string} */ flag) => flags.split(" ").includes(flag);
const host = has("host") ? new Host(code) : undefined;
const roster = host && new Roster(host);
const stages = new StageList(find("#stages"), host);
const status = find("#status");

// Someone who has come here from a game on purpose stays until that stage is over.
const cameFromGame =
  new URLSearchParams(location.search).has("stay") || navigationType() === "back_forward";
const declinedStage = cameFromGame ? runningAtLoad : undefined;
let isReloading = false;

/** @param {Bulletin} bulletin */
function show(bulletin) {
  const own = bulletin.standings.find(({ id }) => String(id) === mine);
  const isIn = own !== undefined;
  const running = runningStage(bulletin);
  if (isReloading) return;
  if (mine && isIn !== has("present")) {
    // They have been removed or let back in, which the page's template explains.
    isReloading = true;
    return location.replace(`/night/${code}/`);
  }
  if (isIn && running?.screen && running.key !== declinedStage) enterStage(code, running);

  status.firstElementChild?.replaceChildren(headline(bulletin));
  const count = bulletin.standings.length;
  redraw(find("#own-place"), ...(own?.points ? [new Text(placeText(own.place, count))] : []));
  find("#waiting").hidden = !isIn || Boolean(host || running || bulletin.over);
  // A clock that ticks in a live region would talk without pause.
  status.ariaLive = running ? "off" : "polite";
  find("#play").hidden = !(isIn && running);
  document.body.classList.toggle("over", bulletin.over);
  if (document.body.classList.contains("locked") !== bulletin.locked) {
    document.body.classList.toggle("locked");
    guardTaps(document.body);
  }
  stages.show(bulletin);
  roster?.show(bulletin);
  const link = has("moderator") ? moderationPath : undefined;
  drawStandings(find("#standings"), bulletin, { mine, link });
  drawPodium(find("#podium"), bulletin);
}

/** @param {number} place @param {number} count */
function placeText(place, count) {
  return gettext("Your place: %(place)s of %(count)s", { place, count });
}

/** @param {Entrant} entrant */
function moderationPath({ id }) {
  return `/night/${code}/moderate/${id}`;
}

/** @param {Host} host */
function wireHost(host) {
  host.wire(
    find("#end"),
    { action: "end" },
    {
      question: gettext("End %(title)s now?", { title: find("h1").textContent ?? "" }),
      detail: gettext("A running stage is scored as it stands, and those to come are skipped."),
    },
  );
  host.wire(find("#lock"), { action: "lock" });
  host.wire(find("#unlock"), { action: "unlock" });
  const addresses = document.querySelector(".invitation select");
  if (!(addresses instanceof HTMLSelectElement)) return;
  addresses.addEventListener("change", () => {
    host
      .send({ action: "address", origin: addresses.value })
      .catch(({ message }) => showMessage(message));
  });
}

reloadWhenRestored();
if (host) wireHost(host);
if (has("unconfirmed"))
  sendOrder(`/night/${code}/here`).catch(({ message }) => showMessage(message));
followNight(code, show, (message) => status.replaceChildren(message));
