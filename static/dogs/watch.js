// The big screen: a whole session, seen without having a dog in it.
import { clockText, find } from "../hall/dom.js";
import { announce, enterPhase } from "./hud/phases.js";
import { PlacePicker, placeInAddress, queryOf } from "./hud/places.js";
import { LiveSession } from "./session.js";
import { animate, startUp } from "./startup.js";

/** @import { Place } from "./api.js" */
/** @import { Town } from "./game/town.js" */
/** @import { View } from "./scene/view.js" */

/** @param {View} view @param {Town[]} towns */
function offerPlaces(view, towns) {
  const preview = () => {
    view.showTown(picker.town);
    view.rig.overlook(picker.town, true);
  };
  const picker = new PlacePicker(towns, preview);
  find("#choose").addEventListener("submit", (event) => {
    event.preventDefault();
    location.search = queryOf(picker.place);
  });
  preview();
  enterPhase("menu");
  animate((seconds) => view.draw(seconds));
}

/** @param {View} view @param {Town} town @param {Place} place */
function watch(view, town, place) {
  const session = new LiveSession(view, town, place, undefined, ({ message }) =>
    announce(place.night ? "The hunt is over." : message),
  );
  const [timer, invitation] = [find("#timer"), find("#invitation")];
  invitation.textContent = `Join at ${location.host}/dogs/${queryOf(place)}`;
  invitation.hidden = place.night !== undefined;
  view.rig.overlook(town, false);
  enterPhase("playing");
  animate((seconds) => {
    session.draw(seconds);
    const endsAt = session.replica?.setting.endsAt;
    timer.hidden = !endsAt;
    if (endsAt) timer.textContent = clockText(endsAt - session.now);
  });
}

const ready = await startUp();
if (ready) {
  const address = placeInAddress();
  const town = ready.towns.find(({ id }) => id === address.mapId);
  if (town) watch(ready.view, town, { ...address, mapId: town.id });
  else offerPlaces(ready.view, ready.towns);
}
