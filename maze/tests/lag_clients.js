// The browser's own movement, clock and interpolation code, for both runners, stepped
// by lag.py over standard input and output.

import { createInterface } from "node:readline";
import { Body } from "../../static/maze/state/body.js";
import { ViewClock } from "../../static/maze/state/clock.js";
import { Grid } from "../../static/maze/state/grid.js";
import { LeanFeed } from "../../static/maze/state/lean-feed.js";
import { RemoteRunners } from "../../static/maze/state/remote-runners.js";

class Client {
  clock = new ViewClock();
  feed = new LeanFeed();
  remoteRunners = new RemoteRunners();
  intent = { forward: 0, right: 0, jump: false };

  hear([kind, ...details], now) {
    const [first, second, third] = details;
    if (kind === "accept") [this.body, this.id] = [new Body(new Grid(first), second, now), third];
    if (kind === "steer") this.intent = first;
    if (kind === "correct") this.body.correct(first);
    if (kind === "pong") this.clock.notePing(now - first);
    if (kind === "serverSendsUpdates") this.see({ runners: first, serverTime: second }, now);
    if (kind === "poses")
      this.see(this.feed.read(Uint8Array.from(Buffer.from(first, "base64")).buffer, second), now);
  }

  see({ runners, serverTime }, now) {
    const others = runners.filter(({ id }) => id !== this.id);
    this.clock.noteUpdate(serverTime, now);
    this.remoteRunners.update(others, serverTime);
  }

  play(inbox, now) {
    for (const message of inbox) this.hear(message, now);
    const outbox = this.body.advance(this.intent, now).map((update) => ["update", update]);
    const viewTime = this.clock.viewTime(now);
    for (const [, across] of inbox.filter(([kind]) => kind === "fire")) {
      const [target] = this.remoteRunners.at(viewTime);
      outbox.push(["update", { time: now, ...this.body.pose }]);
      outbox.push(["shot", this.aimAt(target, across), viewTime]);
    }
    if (inbox.some(([kind]) => kind === "draw")) {
      const [{ x, z }] = this.remoteRunners.at(viewTime);
      outbox.push(["drawn", x, z]);
    }
    return outbox;
  }

  /** A beam that passes the target's axis, as drawn, at the distance `across`. */
  aimAt(target, across) {
    const eye = this.body.pose;
    const [x, z] = [target.x - eye.x, target.z - eye.z];
    const distance = Math.hypot(x, z);
    const angle = Math.atan2(z, x) + Math.asin(across / Math.max(distance, 0.5));
    const rise = (target.y - 0.25 - eye.y) / Math.max(distance, 0.5);
    return { x: Math.cos(angle), y: rise, z: Math.sin(angle) };
  }
}

const clients = [];
for await (const line of createInterface({ input: process.stdin })) {
  const [now, inboxes] = JSON.parse(line);
  const outboxes = inboxes.map((inbox, index) => {
    clients[index] ??= new Client();
    return clients[index].play(inbox, now);
  });
  console.log(JSON.stringify(outboxes));
}
