// A game night's big screen: every heat from above, side by side.

import { find, make, pageData } from "../hall/dom.js";
import { gettext } from "../hall/i18n.js";
import { RoomConnection } from "./connection.js";
import { GameView } from "./game-view.js";
import { bannerOf } from "./hud/captions.js";
import { World } from "./scene/world.js";
import { Session } from "./state/session.js";

/** @param {string} code @param {string} title */
function watchHeat(code, title) {
  const canvas = make("canvas", { className: "scene" });
  const caption = make("figcaption", { className: "panel" }, title);
  find("#heats").append(make("figure", {}, canvas, caption));
  const world = World.create(canvas);
  if (!world) return;

  const connection = new RoomConnection(20);
  const session = new Session(connection.socket, pageData("backdrop"));
  const view = new GameView(world, session, connection.socket);
  let endMessage = "";
  connection.onEnd = ({ message }) => {
    endMessage = message;
  };
  connection.join({ type: "spectator", code, screenName: "Big screen" });
  world.renderer.setAnimationLoop(() => {
    const now = performance.now();
    const banner = bannerOf(session, now);
    const text = [title, endMessage || banner?.title, banner?.count].filter(Boolean).join(" · ");
    if (caption.textContent !== text) caption.textContent = text;
    view.draw(now);
  });
}

/** @type {string[]} */
const codes = pageData("codes");
for (const [index, code] of codes.entries()) {
  watchHeat(code, codes.length > 1 ? gettext("Heat %(number)s", { number: index + 1 }) : "");
}
