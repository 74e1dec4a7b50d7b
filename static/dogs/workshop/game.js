// Dogs in the bot workshop. static/workshop/game.d.ts says what this must offer.
export { goLive } from "./live.js";
export { createScene } from "./scene.js";
