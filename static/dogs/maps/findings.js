// What `check_maps` says of the drawing: in a list, and marked on the grid or on the field.
import { find, make } from "../../hall/dom.js";
import { gettext } from "../../hall/i18n.js";
import { Refusal, sendOrder } from "../../hall/orders.js";
import { middleOf } from "./board.js";
import { nameOfPart } from "./names.js";
import { boxesOf } from "./shapes.js";

/** @import { Board } from "./board.js" */
/** @import { Config, Findings, Kind } from "./data.js" */
/** @import { Drawing } from "./drawing.js" */
/** @import { Pen } from "./pen.js" */

const QUIET_MS = 350;
const PART = /\$\.maps\[0\]\.(roads|offices|buildings|lootTypes)\[(\d+)\](?:\.(.+))?/;

export class FindingsList {
  #timer = 0;
  #request = new AbortController();
  #drawing;
  #board;
  #pen;

  /** @param {Drawing} drawing @param {Board} board @param {Pen} pen */
  constructor(drawing, board, pen) {
    this.#drawing = drawing;
    this.#board = board;
    this.#pen = pen;
    drawing.addEventListener("change", () => this.#checkSoon());
    this.#checkSoon();
  }

  #checkSoon() {
    clearTimeout(this.#timer);
    this.#request.abort();
    find("#findings").ariaBusy = "true";
    this.#timer = setTimeout(() => this.#check(), QUIET_MS);
  }

  async #check() {
    this.#request = new AbortController();
    const [{ signal }, { config }] = [this.#request, this.#drawing];
    try {
      const answer = await sendOrder("/dogs/maps/check", { json: config }, { signal });
      if (!signal.aborted) this.#show(config, answer);
    } catch (error) {
      if (signal.aborted) return;
      // An order for the same drawing shares the fate of an earlier one that was given up.
      if (!(error instanceof Refusal)) return this.#checkSoon();
      find("#verdict").textContent = error.message;
    }
  }

  /** @param {Config} config @param {{ faults: Findings, warnings: Findings }} answer */
  #show(config, { faults, warnings }) {
    for (const field of document.querySelectorAll("#settings [aria-invalid]")) {
      field.ariaInvalid = null;
    }
    const found = [...faults.shown, ...warnings.shown].map(({ place, cause }, at) => {
      return { ...locate(config, place), cause, number: at + 1, isFault: at < faults.shown.length };
    });
    const rows = found.map(({ name, cause, number, isFault, boxes, field }) => {
      if (field && isFault) field.ariaInvalid = "true";
      // A cause that names a road says "the road" itself.
      const words = cause.replace(PART, (_, kind, index) =>
        kind === "roads" ? String(+index + 1) : nameOfPart({ kind, index: +index }),
      );
      const className = isFault ? "small fault" : "small";
      const button = make("button", { type: "button", className }, `${number}. ${name}: ${words}`);
      button.addEventListener("click", () => {
        if (!boxes.length) return field?.focus();
        const [x, y] = middleOf(boxes[0]).map(Math.round);
        this.#pen.goTo([x, y]);
        this.#board.element.focus();
      });
      return make("li", {}, button);
    });
    this.#board.mark(found.filter(({ boxes }) => boxes.length));
    const count = faults.count + warnings.count - found.length;
    const more = count ? gettext("Not listed: %(count)s", { count }) : "";
    find("#verdict").textContent = `${verdictOn(config, faults.count, warnings.count)} ${more}`;
    find("#findings").replaceChildren(...rows);
    find("#findings").ariaBusy = null;
  }
}

/** What a finding's place is called, and where the page shows it. @param {Config} config @param {string} place */
function locate({ maps: [map] }, place) {
  const [, kind, number, key] = place.match(PART) ?? [];
  if (!kind) {
    const id = place.replace("$.maps[0].", "");
    const field = [...document.querySelectorAll("#settings :is(input, select)")].find(
      (each) => each.id === id,
    );
    const label = field?.closest("label")?.firstElementChild?.textContent;
    const name = label ?? (id === "roads" ? gettext("Roads") : place);
    return { name, boxes: [], field: /** @type {HTMLElement | undefined} */ (field) };
  }
  const part = { kind: /** @type {Kind} */ (kind), index: Number(number) };
  const field = document.getElementById(`${kind}-${number}-${key}`);
  const name = key && !field ? `${nameOfPart(part)}, ${key}` : nameOfPart(part);
  return { name, boxes: kind === "lootTypes" ? [] : boxesOf(map, part), field };
}

/** @param {Config} config @param {number} faults @param {number} warnings */
function verdictOn({ maps: [map], lootGeneratorConfig }, faults, warnings) {
  if (faults) return gettext("This town cannot be saved until these are mended.");
  if (!map.offices?.length) return gettext("Add an office, or no dog can score.");
  if (!map.lootTypes?.length || !lootGeneratorConfig?.probability) {
    return gettext("Add a thing, or the dogs will find nothing.");
  }
  if (warnings) return gettext("This town can be played, but these look like mistakes.");
  return gettext("Nothing is wrong with this town.");
}
