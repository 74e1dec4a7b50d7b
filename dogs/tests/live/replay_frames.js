// Feeds socket frames to the browser's own replica, and prints what it makes of them.
// In: {map, steps: [{frames, time}]}. Out: for each step, the state at that time in the REST shape.
import { readFileSync } from "node:fs";
import { speedOf, steer } from "../../../static/dogs/game/course.js";
import { Replica } from "../../../static/dogs/game/replica.js";
import { Roads } from "../../../static/dogs/game/roads.js";

function replay({ map, steps }) {
  const roads = new Roads(map.roads);
  let replica;
  return steps.map(({ frames, time, predict }) => {
    if (predict) {
      const dog = replica.dogs.get(predict.id);
      const from = { ...dog.courseAt(time), pos: predict.pos };
      dog.follow(steer(from, predict.move, roads, replica.setting.dogSpeed), time);
    }
    for (const [name, message] of frames.map((frame) => JSON.parse(frame.slice(2)))) {
      if (name === "state") replica = new Replica(message, roads);
      else if (replica.isNext(message)) replica.apply(message, time);
      else throw new Error(`changes ${message.seq} came after ${replica.seq}`);
    }
    const players = [...replica.dogs.values()].map((dog) => {
      const { pos, dir, velocity } = dog.courseAt(time);
      const speed = speedOf(dir, Math.abs(velocity));
      return [dog.id, { pos, speed, dir, bag: dog.bag, score: dog.score }];
    });
    return {
      players: Object.fromEntries(players),
      lostObjects: Object.fromEntries(replica.things),
    };
  });
}

console.log(JSON.stringify(JSON.parse(readFileSync(0, "utf8")).map(replay)));
