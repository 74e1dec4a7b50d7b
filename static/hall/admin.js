// What the admin's pages share with the hall's.
import { followPerson } from "./person.js";
import { installTapGuard } from "./taps.js";

followPerson();
installTapGuard();
