// Keeps the teacher's table of a class's lessons up to date.
import { keepFresh } from "../assignments/fresh.js";

keepFresh();
