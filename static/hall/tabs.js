// A tab that was left open on a shared computer must not show one person's pages to the next.
import { find } from "./dom.js";

/**
 * Every page tells the other tabs whom it was made for. The hall's own pages then reload if that
 * is someone else. A game's page does not, since it learns of the change from its server.
 */
export function followPerson() {
  const person = find("meta[name=hall-person]", HTMLMetaElement).content;
  const tabs = new BroadcastChannel("hall.person");
  tabs.postMessage(person);
  if (!document.querySelector("meta[name=hall-follows-person]")) return tabs.close();
  tabs.addEventListener("message", ({ data }) => data === person || location.reload());
}
