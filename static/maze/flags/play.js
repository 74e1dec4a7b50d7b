// The page of a room of flags.

import { find, pageData } from "../../hall/dom.js";
import { showMessage } from "../../hall/messages.js";
import { TeamPanels } from "../../hall/teams/panels.js";
import { RoomConnection } from "../connection.js";
import { runGame, UPDATES_PER_S } from "../game-loop.js";
import { Flags } from "../scene/flags.js";
import { World } from "../scene/world.js";
import { FlagsHud } from "./hud.js";
import { Scoreboard } from "./scoreboard.js";
import { FlagsSeat } from "./seat.js";
import { FlagsSession } from "./session.js";
import { FlagsView } from "./view.js";

const PANEL_EVENTS = ["userChoosesSide", "userChoosesHouseLevel", "userIsReady"];

export const connection = new RoomConnection(UPDATES_PER_S);
const { socket } = connection;
export const session = new FlagsSession(socket, pageData("backdrop"));
const flags = new Flags();
export const world = World.create(find("#scene", HTMLCanvasElement), flags);
export const view = world && new FlagsView(world, flags, session, socket);

if (world && view) {
  const panels = new TeamPanels({
    chooseSide: (side) => socket.emit("userChoosesSide", side),
    chooseLevel: (level) => socket.emit("userChoosesHouseLevel", level),
    ready: () => socket.emit("userIsReady"),
  });
  socket.on("serverRefuses", ({ event, message }) => {
    if (PANEL_EVENTS.includes(event)) showMessage(message);
  });
  const hud = new FlagsHud(session, socket, view, new Scoreboard(session, socket, panels));
  const seat = new FlagsSeat(connection, session, panels);
  const controls = runGame({ connection, session, world, view, hud, leave: () => seat.leave() });
  // The mouse aims during a game, and is free for the panel after it.
  socket.on("serverDescribesTeams", ({ phase }) => {
    if (phase === "result") controls.suspendPointer();
    else if (phase === "countdown" && navigator.userActivation?.isActive) controls.takePointer();
  });
  seat.start();
}
