// A pupil's code for the whole class. The hall has taken their name out of it.
import { Stage } from "./stage.js";

new Stage();
