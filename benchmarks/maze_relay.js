// The yardstick: a Socket.IO server that relays the maze's events in rooms of 16, and checks nothing.

import { createServer } from "node:http";
import { Server } from "socket.io";

const SEATS = 16;
const TICK_MS = 25;

const http = createServer();
const rooms = [];
let lastId = 0;

new Server(http, { transports: ["websocket"] }).on("connection", (socket) => {
  let room;
  let runner;
  socket.on("userRequiresGame", (name, type) => {
    room = rooms.find((each) => each.size < SEATS) ?? rooms[rooms.push(new Map()) - 1];
    runner = { id: ++lastId, name, x: 5, y: 1, z: 5, cx: 1, cy: 0, cz: 0, state: 0 };
    room.set(socket, runner);
    socket.emit("serverAcceptsPlayer", [], { ...runner, type });
  });
  socket.on("playerSendsUpdates", ({ x, y, z, cx, cy, cz, state }) => {
    Object.assign(runner, { x, y, z, cx, cy, cz, state });
  });
  socket.on("disconnect", () => room?.delete(socket));
});

function tick() {
  const now = Math.round(performance.now());
  for (const room of rooms) {
    const runners = [...room.values()];
    for (const [socket, own] of room) {
      const others = runners.filter((runner) => runner !== own);
      socket.emit("serverSendsUpdates", others, now);
    }
  }
  // setInterval drifts, and would send fewer than 40 a second.
  setTimeout(tick, TICK_MS - (performance.now() % TICK_MS) + 1);
}

tick();
http.listen(0, "127.0.0.1", () => console.log(http.address().port));
