// The game's page: puts the connection, the session, the scene and the HUD together.

import { find, pageData } from "../hall/dom.js";
import { RoomConnection } from "./connection.js";
import { runGame, UPDATES_PER_S } from "./game-loop.js";
import { GameView } from "./game-view.js";
import { Hud } from "./hud/hud.js";
import { World } from "./scene/world.js";
import { Seat } from "./seat.js";
import { Session } from "./state/session.js";

/** @import { Controls } from "./input/controls.js" */

export const connection = new RoomConnection(UPDATES_PER_S);
export const session = new Session(connection.socket, pageData("backdrop"));
const seat = new Seat(connection, session);
export const world = World.create(find("#scene", HTMLCanvasElement));

/** The mouse aims during a round, and is free for the links between rounds. @param {Controls} controls */
function wirePointerLock(controls) {
  const { socket } = connection;
  socket.on("serverAcceptsPlayer", () => {
    if (navigator.userActivation?.isActive) controls.takePointer();
  });
  socket.on("roundFinished", () => controls.suspendPointer());
  socket.on("serverStartsNewRound", () => controls.resumePointer());
}

if (world) {
  const view = new GameView(world, session, connection.socket);
  const hud = new Hud(session, connection.socket);
  wirePointerLock(runGame({ connection, session, world, view, hud, leave: () => seat.leave() }));
  seat.start();
}
