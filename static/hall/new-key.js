// This page answers a form. Reloading it, or coming back to it, would make another key.
import { find } from "./dom.js";

history.replaceState(null, "", find("#done", HTMLAnchorElement).pathname);
