// What the page of every kind of event does: the reader's part, the podium, and the organiser's tools.
import { find, make } from "../dom.js";
import { gettext } from "../i18n.js";
import { showMessage } from "../messages.js";
import { guardTaps, onPress } from "../taps.js";
import { askAndSend, patch, send, showWhen } from "./drawing.js";
import { Roster } from "./roster.js";
import { drawHeadline, drawPodium, numberText } from "./standings.js";
import { followEvent, ownEntrant, setup } from "./state.js";

/** @import { EventState } from "./state.js" */

export const roster = setup.isOrganiser ? new Roster() : null;
let isDrawn = false;

/** @param {(state: any) => void} drawKind draws the rest, at once and after every change */
export function startEventPage(drawKind) {
  for (const control of document.querySelectorAll("button[data-action]")) {
    if (control instanceof HTMLElement) onPress(control, () => act(control));
  }
  const addresses = document.querySelector(".invitation select");
  if (setup.isOrganiser && addresses instanceof HTMLSelectElement) {
    addresses.addEventListener("change", () =>
      send({ action: "address", origin: addresses.value }).catch(({ message }) =>
        showMessage(message),
      ),
    );
  }
  followEvent((state) => {
    draw(state);
    drawKind(state);
  });
}

/** @param {EventState} state */
function draw(state) {
  const { over, locked, played, standings } = state;
  const own = ownEntrant(state);
  const hasMoved = showWhen({
    over,
    open: !over,
    locked,
    unlocked: !locked,
    unplayed: !played,
    deletable: over || !played,
    joinable: !locked || setup.isOrganiser,
    [own?.status ?? "outside"]: true,
  });
  if (hasMoved && isDrawn) guardTaps(document.body);
  isDrawn = true;

  drawHeadline(state);
  const row = standings.find(({ id }) => id === own?.id);
  const parts = {
    place: row?.place ?? 0,
    count: standings.length,
    points: numberText(row?.points ?? 0),
  };
  find("#own-place").textContent = gettext(
    "Place %(place)s of %(count)s. Points: %(points)s",
    parts,
  );
  find("#own-place").hidden = !(row?.place && row.points > 0);
  const links = state.parts.map(({ name, url }) =>
    make("a", { className: "button", href: url }, name),
  );
  patch(find("#parts"), links);
  find("#parts").hidden = !links.length;
  roster?.show(state);
  drawPodium(state);
}

/** A button's `data-*` are what it sends, and what it asks first. @param {HTMLElement} control */
function act(control) {
  const { route, question, detail, ...action } = control.dataset;
  const fields = /** @type {Record<string, string>} */ (action);
  return askAndSend(control.textContent ?? "", fields, { question, detail, route });
}
