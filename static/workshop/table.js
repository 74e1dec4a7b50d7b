// A page whose table follows the server: a league's standings, or a class's lessons.
import { keepFresh } from "./refresh.js";

await keepFresh();
