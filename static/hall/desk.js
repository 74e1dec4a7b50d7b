// A pupil's page tells the hall that it is the one in front of them, for their teacher's live view.
// The hall sends a desk only to pupils, so nobody else's page says anything.

/** @typedef {{ isHandUp: boolean }} Desk `DeskFeed` in gamehall/seating/presence.py */

/** @type {Desk | undefined} */
let desk;
/** @type {(desk: Desk) => void} */
let listener = () => {};

/** @param {import("socket.io-client").Socket} socket the one that follows the player's calls */
export function followDesk(socket) {
  const sayHere = () => {
    if (desk && socket.connected && !document.hidden) socket.emit("here", location.pathname);
  };
  socket.on("desk", (/** @type {Desk} */ latest) => {
    desk = latest;
    listener(desk);
    sayHere();
  });
  addEventListener("focus", sayHere);
  document.addEventListener("visibilitychange", sayHere);
}

/** Calls `show` with the desk as soon as it is known, and at each change. @param {typeof listener} show */
export function watchDesk(show) {
  listener = show;
  if (desk) show(desk);
}
