// Dogs in the bot workshop. static/workshop/game.d.ts says what this must offer.
export { goLive, mapsOfRoom } from "./live.js";
export { createScene } from "./scene.js";
