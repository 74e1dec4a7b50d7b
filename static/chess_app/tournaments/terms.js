// What a tournament's page is told of the terms, which never change.
import { pageData } from "../../hall/dom.js";

/** @type {{ isInHall: boolean, isRoundRobin: boolean, isKeizer: boolean, mostRounds: number, mostTrfRounds: number }} */
export const terms = pageData("terms");
