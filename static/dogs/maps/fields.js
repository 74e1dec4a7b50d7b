// The fields beside the grid: the town's name, look and rules, and its kinds of thing.
import { find, make } from "../../hall/dom.js";
import { gettext } from "../../hall/i18n.js";
import { translateName } from "../game/shipped-names.js";
import { nameOfPart } from "./names.js";

/** @import { Drawing } from "./drawing.js" */

/** Those that have a model, with the points that they begin with. */
const THINGS = new Map(
  Object.entries({ bone: 10, ball: 15, key: 25, wallet: 40, ring: 60, crown: 100 }),
);
const USUAL_RATE = { period: 1, probability: 0.9 };

/** @param {Drawing} drawing @param {number} maxThings */
export function wireFields(drawing, maxThings) {
  const name = find("#name", HTMLInputElement);
  const theme = find("#theme", HTMLSelectElement);
  const speed = find("#dogSpeed", HTMLInputElement);
  const capacity = find("#bagCapacity", HTMLInputElement);
  const add = find("#add-thing", HTMLButtonElement);
  for (const field of [name, theme, speed, capacity]) {
    field.addEventListener("input", () => {
      const number = field.value === "" ? undefined : Number(field.value);
      const value = field.type === "number" ? number : field.value;
      drawing.change((map) => Object.assign(map, { [field.id]: value }), field);
    });
  }
  add.addEventListener("click", () => {
    drawing.change((map, config) => {
      map.lootTypes ??= [];
      const names = map.lootTypes.map((each) => each.name);
      const [name, value] = [...THINGS].find(([each]) => !names.includes(each)) ?? [...THINGS][0];
      map.lootTypes.push({ name, value });
      if (!config.lootGeneratorConfig?.probability) config.lootGeneratorConfig = USUAL_RATE;
    });
  });
  const fill = () => {
    if (drawing.typedIn) return;
    const { map, config } = drawing;
    name.value = map.name;
    theme.value = String(map.theme ?? "meadow");
    speed.placeholder = String(config.defaultDogSpeed ?? 1);
    speed.value = String(map.dogSpeed ?? speed.placeholder);
    capacity.placeholder = String(config.defaultBagCapacity ?? 3);
    capacity.value = String(map.bagCapacity ?? capacity.placeholder);
    const things = map.lootTypes ?? [];
    find("#things").replaceChildren(...things.map((each, at) => thingRow(drawing, each, at)));
    add.disabled = things.length >= maxThings;
  };
  drawing.addEventListener("change", fill);
  fill();
}

/** @param {Drawing} drawing @param {{ name: string, value?: number }} thing @param {number} index */
function thingRow(drawing, thing, index) {
  const label = nameOfPart({ kind: "lootTypes", index });
  const options = [...new Set([...THINGS.keys(), thing.name])].map((name) =>
    make("option", { value: name, selected: name === thing.name }, translateName(name)),
  );
  const kind = make("select", { id: `lootTypes-${index}-name`, ariaLabel: label }, ...options);
  const points = make("input", {
    id: `lootTypes-${index}-value`,
    type: "number",
    min: "0",
    value: String(thing.value ?? 0),
    ariaLabel: gettext("%(thing)s: points", { thing: label }),
  });
  for (const field of [kind, points]) {
    field.addEventListener("input", () => {
      const edited = { name: kind.value, value: Number(points.value) };
      drawing.change((map) => Object.assign(map.lootTypes?.[index] ?? {}, edited), field);
    });
  }
  const ariaLabel = gettext("%(thing)s: remove", { thing: label });
  const remove = make("button", { type: "button", className: "icon", ariaLabel }, "×");
  remove.addEventListener("click", ({ detail: clicks }) => {
    // The next row's button moves under the second half of a double click.
    if (clicks > 1) return;
    drawing.change((map) => map.lootTypes?.splice(index, 1));
    find("#add-thing").focus({ preventScroll: true });
  });
  return make("li", {}, kind, points, remove);
}
