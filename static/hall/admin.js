// In the admin too, the second half of a double click must not act on the page that follows.
import { installTapGuard } from "./taps.js";

installTapGuard();
