// Runs on every page.
import { installBanner } from "./banner.js";
import { installFormGuards } from "./forms.js";
import { installInvitations } from "./invitation.js";
import { raiseNotices } from "./messages.js";
import { watchNetwork } from "./network.js";
import { followPerson } from "./person.js";
import { forgetLastPlayer } from "./storage.js";
import { installTapGuard } from "./taps.js";

forgetLastPlayer();
followPerson();
installTapGuard();
installFormGuards();
installInvitations();
installBanner();
// A screen reader announces changes only in a region that was already there.
raiseNotices();

// "Offline" is only a hint: a hall on this very machine can still be reached.
addEventListener("offline", () => addEventListener("online", watchNetwork(), { once: true }));
