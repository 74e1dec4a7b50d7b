// Runners for a server on loopback: node maze_load.js PORT RUNNERS CHURN_PER_S FEED [MODE ROOM...]
//
// Each runs to and fro between the start and the next cell, and reports 20 times a second. It
// prints "ready" once all have joined, answers each line of input with what it saw since the last
// one, and ends with its input. Frames are not parsed, so that one core can carry many runners.
// With a mode, the runners are dealt to those private rooms, and roam through their mazes.

import { createInterface } from "node:readline";
import WebSocket from "ws";

const [port, count, churnPerS] = process.argv.slice(2, 5).map(Number);
const [feed, mode, ...rooms] = process.argv.slice(5);
const CONNECT = `40${JSON.stringify({ feed, mode })}`;
const REPORT_MS = 50;
const ROAMING_STRIDE = 0.22;
const LANES = 10;
const LONGEST_LIFE_MS = 30 * 60_000;

const newTally = () => ({
  since: performance.now(),
  gaps: new Uint32Array(2000),
  refused: 0,
  bytes: 0,
});
const short = (number) => Math.round(number * 100) / 100;
let tally = newTally();

class Runner {
  constructor(name, room = "") {
    const query = `EIO=4&transport=websocket&room=${room}`;
    this.socket = new WebSocket(`ws://127.0.0.1:${port}/socket.io/?${query}`, {
      perMessageDeflate: false,
      skipUTF8Validation: true,
    });
    this.joined = new Promise((resolve) => {
      this.socket.on("message", (frame, isBinary) => this.hear(frame, isBinary, name, resolve));
    });
  }

  hear(frame, isBinary, name, onJoined) {
    tally.bytes += frame.length + (frame.length < 126 ? 2 : 4);
    const head = frame.toString("latin1", 0, 24);
    if (isBinary || head.startsWith('42["serverSendsUpdates"')) {
      const now = performance.now();
      if (this.heardAt) tally.gaps[Math.min(1999, Math.round(now - this.heardAt))]++;
      this.heardAt = now;
    } else if (head === "2") {
      this.socket.send("3");
    } else if (head.startsWith("0")) {
      this.socket.send(CONNECT);
    } else if (head.startsWith("40")) {
      this.emit("userRequiresGame", name, "player");
    } else if (/serverAccepts|serverStarts/.test(head)) {
      this.home = JSON.parse(frame.toString().slice(2))[2];
      this.homeAt = performance.now();
      onJoined();
    } else if (/serverCorrects|serverRefuses/.test(head)) {
      tally.refused++;
    }
  }

  emit(...event) {
    this.socket.send(`42${JSON.stringify(event)}`);
  }

  report() {
    if (!this.home) return;
    const time = performance.now();
    const way = 2.5 * (1 - Math.cos((time - this.homeAt) / 450));
    const { x, z, cx, cz } = this.home;
    const pose = { x: short(x + cx * way), y: 1, z: short(z + cz * way), cx, cy: 0, cz, state: 1 };
    this.emit("playerSendsUpdates", { time, ...pose });
  }
}

/** Runs from cell to cell at a carrier's pace, and turns back only at a dead end. */
class Roamer extends Runner {
  hear(frame, isBinary, name, onJoined) {
    super.hear(frame, isBinary, name, onJoined);
    const head = frame.toString("latin1", 0, 24);
    if (isBinary || !/serverAccepts|serverStarts|serverReveals|serverDescribesR/.test(head)) return;
    const [event, first, me] = JSON.parse(frame.toString().slice(2));
    if (event === "serverRevealsCells") {
      for (const [row, column, kind] of first) this.rows[row][column] = kind;
    } else if (event === "serverDescribesRoom") {
      this.mayRun = first.phase === "race";
    } else {
      const cell = [Math.round(me.x / 5), Math.round(me.z / 5)];
      Object.assign(this, { rows: first, x: me.x, z: me.z, from: cell, to: cell });
    }
  }

  report() {
    if (!this.mayRun) return;
    const [dx, dz] = [this.to[0] * 5 - this.x, this.to[1] * 5 - this.z];
    const way = Math.hypot(dx, dz);
    if (way < 1) this.turn();
    if (way < ROAMING_STRIDE) return;
    const [cx, cz] = [short(dx / way), short(dz / way)];
    this.x = short(this.x + cx * ROAMING_STRIDE);
    this.z = short(this.z + cz * ROAMING_STRIDE);
    const pose = { x: this.x, y: 1, z: this.z, cx, cy: 0, cz, state: 1 };
    this.emit("playerSendsUpdates", { time: performance.now(), ...pose });
  }

  turn() {
    const [x, z] = this.to;
    const around = [
      [x + 1, z],
      [x, z + 1],
      [x - 1, z],
      [x, z - 1],
    ];
    const isInside = (at) => at > 0 && at < this.rows.length - 1;
    const onward = around.filter(
      (cell) =>
        cell.every(isInside) &&
        this.rows[cell[1]][cell[0]] % 2 === 0 &&
        `${cell}` !== `${this.from}`,
    );
    [this.from, this.to] = [
      this.to,
      onward[Math.floor(Math.random() * onward.length)] ?? this.from,
    ];
  }
}

function summarise({ since, gaps, refused, bytes }) {
  const updates = gaps.reduce((sum, n) => sum + n);
  let left = updates * 0.99;
  const p99GapMs = gaps.findIndex((n) => {
    left -= n;
    return left <= 0;
  });
  const runnerSeconds = (count * (performance.now() - since)) / 1000;
  return { hz: updates / runnerSeconds, bytesPerS: bytes / runnerSeconds, p99GapMs, refused };
}

const runners = [];
setTimeout(() => process.exit(1), LONGEST_LIFE_MS);

// Runners report in turn, as real ones would, and late timers are made up for.
let turn = Math.floor((performance.now() * LANES) / REPORT_MS);
setInterval(() => {
  const due = Math.floor((performance.now() * LANES) / REPORT_MS);
  for (turn = Math.max(turn, due - LANES); turn < due; turn++) {
    for (let index = turn % LANES; index < runners.length; index += LANES) runners[index].report();
  }
}, REPORT_MS / LANES);

while (runners.length < count) {
  const batch = Array.from({ length: Math.min(16, count - runners.length) }, (_, index) =>
    mode
      ? new Roamer("Runner", rooms[(runners.length + index) % rooms.length])
      : new Runner("Runner"),
  );
  runners.push(...batch);
  await Promise.all(batch.map((runner) => runner.joined));
}

if (mode === "flags") for (const runner of runners) runner.emit("userIsReady");

// Every other one says goodbye, and the rest just vanish.
let churned = 0;
if (churnPerS) {
  setInterval(() => {
    const index = (++churned * 7) % count;
    const { socket, home } = runners[index];
    if (!home) return;
    if (churned % 2) runners[index].emit("userLeavesGame");
    socket.close();
    runners[index] = new Runner(`Runner ${churned}`);
  }, 1000 / churnPerS);
}

console.log("ready");
for await (const _ of createInterface({ input: process.stdin })) {
  console.log(JSON.stringify(summarise(tally)));
  tally = newTally();
}
process.exit(0);
