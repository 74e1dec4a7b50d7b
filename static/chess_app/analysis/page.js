// The page of the analysis board that belongs to no study and no review.
import { present } from "../showing/presenter.js";
import { offerSaving } from "../studies/save-as.js";
import { Analysis } from "./analysis.js";
import { openDraft } from "./draft.js";
import { startInAddress } from "./links.js";

const analysis = new Analysis();
openDraft(analysis, startInAddress());
present(analysis);
offerSaving(analysis);
