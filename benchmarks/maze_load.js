// Runners for a server on loopback: node maze_load.js PORT RUNNERS CHURN_PER_S FEED
//
// Each runs to and fro between the start and the next cell, and reports 20 times a second. It
// prints "ready" once all have joined, answers each line of input with what it saw since the last
// one, and ends with its input. Frames are not parsed, so that one core can carry many runners.

import { createInterface } from "node:readline";
import WebSocket from "ws";

const [port, count, churnPerS] = process.argv.slice(2, 5).map(Number);
const CONNECT = process.argv[5] === "lean" ? '40{"feed":"lean"}' : "40";
const REPORT_MS = 50;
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
  constructor(name) {
    this.socket = new WebSocket(`ws://127.0.0.1:${port}/socket.io/?EIO=4&transport=websocket`, {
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
  const batch = Array.from(
    { length: Math.min(16, count - runners.length) },
    () => new Runner("Runner"),
  );
  runners.push(...batch);
  await Promise.all(batch.map((runner) => runner.joined));
}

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
