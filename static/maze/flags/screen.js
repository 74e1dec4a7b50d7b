// One game of flags from above, for a big screen. Like every spectator, it is some seconds late.

import { find, pageData } from "../../hall/dom.js";
import { TeamPanels } from "../../hall/teams/panels.js";
import { RoomConnection } from "../connection.js";
import { Flags } from "../scene/flags.js";
import { World } from "../scene/world.js";
import { Scoreboard } from "./scoreboard.js";
import { FlagsSession } from "./session.js";
import { FlagsView } from "./view.js";

const flags = new Flags();
const world = World.create(find("#scene", HTMLCanvasElement), flags);

if (world) {
  const connection = new RoomConnection(20);
  const session = new FlagsSession(connection.socket, pageData("backdrop"));
  const view = new FlagsView(world, flags, session, connection.socket);
  const scoreboard = new Scoreboard(session, connection.socket, new TeamPanels());
  connection.onEnd = ({ message }) => {
    find("#flag-news").textContent = message;
  };
  const code = pageData("room");
  connection.join({ type: "spectator", code, mode: "flags", screenName: "Big screen" });
  world.renderer.setAnimationLoop(() => {
    view.draw(performance.now());
    scoreboard.draw();
  });
}
