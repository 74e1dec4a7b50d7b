// The sheet of login cards.
import { find } from "../hall/dom.js";

find("#print").addEventListener("click", () => print());
