// The big screen: a whole session, seen without having a dog in it.
import { clockText, find } from "../hall/dom.js";
import { gettext } from "../hall/i18n.js";
import { showInvitation } from "../hall/invitation.js";
import { Refusal } from "../hall/orders.js";
import { explain } from "./api.js";
import { isRoomCode, linkedPlace, queryOf } from "./game/place.js";
import { Town } from "./game/town.js";
import { Standings } from "./hud/standings.js";
import { announce, enterPhase } from "./screens/phases.js";
import { followCode, PlacePicker } from "./screens/places.js";
import { LiveSession } from "./session.js";
import { animate, startUp } from "./startup.js";

/** @import { Place } from "./protocol.js" */
/** @import { View } from "./scene/view.js" */

/** @param {View} view @param {Town[]} towns @param {Partial<Place>} link */
function offerPlaces(view, towns, link) {
  const picker = new PlacePicker(towns, () => view.preview(picker.town));
  find("#choose").addEventListener("submit", (event) => {
    event.preventDefault();
    const place = picker.read();
    if (place) location.search = queryOf(place);
  });
  enterPhase("menu");
  picker.fill(link);
  view.preview(picker.town);
  animate((seconds) => view.draw(seconds));
}

/** @param {View} view @param {Town[]} towns @param {Place} linked */
async function watch(view, towns, linked) {
  const place = await followCode(linked, towns);
  if (place.mode) return location.replace(`/dogs/rivals/watch/?room=${place.room}`);
  const town = /** @type {Town} */ (towns.find(({ id }) => id === place.mapId));
  if (place !== linked) history.replaceState(null, "", queryOf(place));
  const session = new LiveSession(view, town, place, undefined, (ending) => {
    if (place.night) announce(gettext("The hunt is over."));
    else announce(explain(ending), gettext("Watch again"));
  });
  const standings = new Standings(town);
  const timer = find("#timer");
  const path = `/dogs/${queryOf(place)}`;
  if (!place.night) showInvitation(find("#invitation"), { path, code: place.room });
  view.rig.overlook(town, false);
  enterPhase("playing");
  animate((seconds) => {
    session.draw(seconds);
    if (session.replica) standings.show(session.replica.standings());
    const endsAt = session.replica?.setting.endsAt;
    timer.hidden = !endsAt;
    if (endsAt) timer.textContent = clockText(endsAt - session.now);
  });
}

const ready = startUp(Town);
if (ready) {
  const link = linkedPlace();
  const town = ready.towns.find(({ id }) => id === link.mapId);
  if (town && (link.room ? isRoomCode(link.room) : link.night || !town.needsRoom)) {
    await watch(ready.view, ready.towns, { ...link, mapId: town.id }).catch((error) => {
      if (!(error instanceof Refusal)) throw error;
      announce(explain(error), gettext("Try again"));
    });
  } else {
    offerPlaces(ready.view, ready.towns, link);
  }
}
