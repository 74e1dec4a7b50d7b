import { clockText, make } from "../../hall/dom.js";
import { fetchRecords } from "../api.js";

/** @import { DogRecord } from "../protocol.js" */

/**
 * Fill a table's body with the best records, and with the player's own wherever it stands.
 * @param {HTMLElement} body @param {number} rows @param {DogRecord} [own]
 */
export async function showHallOfFame(body, rows, own) {
  const records = await fetchRecords().catch(() => undefined);
  if (!records?.length) {
    const why = records ? "No dog has retired yet. Be the first!" : "The records are out of reach.";
    body.replaceChildren(make("tr", {}, make("td", { colSpan: 4, className: "muted" }, why)));
    return;
  }
  const mine = records.findIndex(
    ({ name, score, playTime }) =>
      name === own?.name && score === own.score && playTime === own.playTime,
  );
  const lines = records.map(({ name, score, playTime }, index) =>
    make(
      "tr",
      { className: index === mine ? "mine" : "" },
      make("td", {}, index + 1),
      make("th", { scope: "row" }, make("bdi", {}, name)),
      make("td", { className: "number" }, score),
      make("td", { className: "number muted" }, clockText(playTime * 1000)),
    ),
  );
  body.replaceChildren(...lines.filter((_, index) => index < rows || index === mine));
}
