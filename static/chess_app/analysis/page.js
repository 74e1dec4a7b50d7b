// The page of the analysis board that belongs to no study and no review.
import { pageData } from "../../hall/dom.js";
import { showMessage } from "../../hall/messages.js";
import { present } from "../showing/presenter.js";
import { offerSaving } from "../studies/save-as.js";
import { Analysis } from "./analysis.js";
import { openDraft } from "./draft.js";

const analysis = new Analysis();
const { problem, ...start } = pageData("start");
if (problem) showMessage(problem);
openDraft(analysis, start);
present(analysis);
offerSaving(analysis);
