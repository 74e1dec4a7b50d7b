// A player's challenges, over the foot of the page. It takes them to any game of theirs that begins.
import { find, make, pageData } from "../../hall/dom.js";
import { gettext } from "../../hall/i18n.js";
import { playerId } from "../../hall/identity.js";
import { showMessage } from "../../hall/messages.js";
import { sendOrder } from "../../hall/orders.js";
import { playSound } from "../../hall/sound.js";
import { SOUNDS } from "../game/announcer.js";
import { button, entry, guardingMovedRows, link, showRows } from "./rows.js";

/**
 * @typedef {object} Challenge
 * @property {string} url
 * @property {import("./rows.js").Person | null} person The other side, if it is known.
 * @property {string} terms
 * @property {boolean} isListed
 * @property {boolean} isRematch
 * @property {boolean} isDeclined
 *
 * @typedef {{ incoming: Challenge[], outgoing: Challenge[], games: import("./rows.js").GameLink[] }} InboxState
 */

/** @param {string} url A challenge's. @param {"accept" | "decline" | "cancel"} answer */
export async function answerChallenge(url, answer) {
  const { url: gameUrl } = await sendOrder(url + answer, { fields: { seen_player: playerId() } });
  if (gameUrl) goToGame(gameUrl);
}

let isLeaving = false;

/** @param {string} url */
function goToGame(url) {
  if (isLeaving) return;
  isLeaving = true;
  location.assign(url);
}

export class Inbox {
  /** @type {InboxState} */
  state = pageData("inbox-state") ?? { incoming: [], outgoing: [], games: [] };
  #isWanted;

  /** @param {(challenge: Challenge) => boolean} [isWanted] False for what the page shows itself. */
  constructor(isWanted = () => true) {
    this.#isWanted = isWanted;
  }

  /** @param {InboxState} state */
  show(state) {
    const before = this.state;
    this.state = state;
    const begun = state.games.find((game) => isNew(game, before.games));
    if (begun) return goToGame(begun.url);
    const [incoming, outgoing] = [state.incoming, state.outgoing].map((all) =>
      all.filter(this.#isWanted),
    );
    if (incoming.some((one) => isNew(one, before.incoming))) playSound(SOUNDS.offer);
    const declinedBefore = before.outgoing.filter(({ isDeclined }) => isDeclined);
    for (const one of outgoing.filter(({ isDeclined }) => isDeclined)) {
      const name = one.person?.name;
      if (name && isNew(one, declinedBefore)) showMessage(gettext("%(name)s declined.", { name }));
    }
    const waiting = outgoing.filter(({ isDeclined }) => !isDeclined);
    const rows = [...incoming, ...waiting];
    guardingMovedRows(() =>
      showRows(find("#inbox"), rows, (one) =>
        (incoming.includes(one) ? drawIncoming : drawOwn)(one),
      ),
    );
  }
}

/** For a page with `#own-games`. @param {import("./rows.js").GameLink[]} games */
export function showOwnGames(games) {
  guardingMovedRows(() => {
    find("#own-games").hidden = games.length === 0;
    showRows(find("#own-games"), games, drawOwnGame);
  });
}

/** @param {import("./rows.js").GameLink} game */
function drawOwnGame({ url, pairing, terms }) {
  const back = link(gettext("Back to the game"), url, "button small primary");
  const row = entry("div", [make("bdi", {}, pairing)], terms, back);
  row.classList.add("notice");
  return row;
}

/** @param {{ url: string }} item @param {{ url: string }[]} known */
const isNew = (item, known) => !known.some(({ url }) => url === item.url);

/** @param {Challenge} challenge */
function drawIncoming({ url, person, terms, isRematch }) {
  const name = person?.name ?? "";
  const title = isRematch
    ? gettext("%(name)s offers a rematch.", { name })
    : gettext("%(name)s challenges you.", { name });
  return entry(
    "div",
    [title],
    [person?.isBot && gettext("Bot"), person?.rating, terms].filter(Boolean).join(" · "),
    button(gettext("Accept"), () => answerChallenge(url, "accept"), "small primary"),
    button(gettext("Decline"), () => answerChallenge(url, "decline")),
  );
}

/** @param {Challenge} challenge */
function drawOwn({ url, person, terms, isListed }) {
  const cancel = button(gettext("Cancel"), () => answerChallenge(url, "cancel"));
  if (isListed) return entry("div", [gettext("Waiting for an opponent…")], terms, cancel);
  if (person)
    return entry("div", [gettext("Waiting for %(name)s…", { name: person.name })], terms, cancel);
  return entry(
    "div",
    [gettext("Your invitation is open.")],
    terms,
    link(gettext("Show"), url),
    cancel,
  );
}
