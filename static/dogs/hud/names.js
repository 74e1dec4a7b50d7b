import { gettext } from "../../hall/i18n.js";

/** The server sends an empty name in place of one that is not fit to show. */
export const nameOf = (/** @type {{ name: string }} */ { name }) => name || gettext("Unnamed dog");
