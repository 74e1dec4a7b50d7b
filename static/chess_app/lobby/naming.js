// Makes a new visitor a player, before their first challenge.
import { reportField } from "../../hall/forms.js";
import { fetchTicket, nameField, TicketRefused } from "../../hall/identity.js";

/**
 * Resolves to whether there is a player now. If not, the name field says why.
 * @param {import("../live/connection.js").ChessConnection} connection
 */
export async function ensurePlayer(connection) {
  const field = nameField();
  if (!field) return true;
  if (!field.reportValidity()) return false;
  try {
    await fetchTicket();
  } catch (error) {
    if (!(error instanceof TicketRefused) || error.code !== "badName") throw error;
    reportField(field, error.message);
    return false;
  }
  connection.open();
  return true;
}
