// What the editor's page asks of the server.
import { pageData } from "../../hall/dom.js";
import { playerId } from "../../hall/identity.js";
import { sendOrder } from "../../hall/orders.js";

/** @type {import("../data.js").Work} */
export const work = pageData("work");

/** @param {string} name @param {Record<string, string>} [fields] */
export function order(name, fields) {
  const lesson = work.place;
  return sendOrder(work.url + name, { fields: { ...fields, lesson, seen_player: playerId() } });
}
