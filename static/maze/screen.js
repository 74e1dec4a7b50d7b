// A game night's big screen: every heat from above, side by side.

import { find, make, pageData } from "../hall/dom.js";
import { bannerOf } from "./hud/captions.js";
import { Link } from "./link.js";
import { World } from "./scene/world.js";
import { Show } from "./show.js";
import { Session } from "./state/session.js";

/** @param {string} code @param {string} title */
async function watchHeat(code, title) {
  const canvas = make("canvas", { className: "scene" });
  const caption = make("figcaption", { className: "panel" }, title);
  find("#heats").append(make("figure", {}, canvas, caption));
  const world = await World.create(canvas);
  if (!world) return;

  const link = new Link(20);
  const session = new Session(link.socket, pageData("backdrop"));
  const show = new Show(world, session, link.socket);
  link.join({ name: "Big screen", type: "spectator", code, isBound: true, anonymous: true });
  world.renderer.setAnimationLoop(() => {
    const now = performance.now();
    const banner = bannerOf(session, now);
    const text = [title, banner?.title, banner?.count].filter(Boolean).join(" · ");
    if (caption.textContent !== text) caption.textContent = text;
    show.draw(now);
  });
}

/** @type {string[]} */
const codes = pageData("codes");
for (const [index, code] of codes.entries()) {
  await watchHeat(code, codes.length > 1 ? `Heat ${index + 1}` : "");
}
