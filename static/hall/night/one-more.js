// The organiser's dialog that adds a stage to a night that is under way, or has just ended.
import { find } from "../dom.js";
import { send } from "../events/drawing.js";
import { Refusal } from "../orders.js";
import { onPress } from "../taps.js";

export class OneMore {
  #opener = find("#add-stage");
  #dialog = find("#one-more", HTMLDialogElement);
  #form = find("#one-more form", HTMLFormElement);
  #choice = find("#one-more [name=stages]", HTMLSelectElement);
  #complaint = find("#one-more .notice");
  #count = 0;
  /** How many stages there were when the dialog opened. A second order for that does nothing. */
  #seenCount = 0;

  constructor() {
    onPress(this.#opener, () => this.#open());
    onPress(find("#one-more .cancel"), () => this.#dialog.close());
    this.#choice.addEventListener("change", () => this.#showSettings());
    this.#form.addEventListener("submit", (event) => {
      event.preventDefault();
      void this.#add();
    });
  }

  /** @param {{ stages: unknown[], takesStages: boolean }} night */
  show({ stages, takesStages }) {
    this.#count = stages.length;
    this.#opener.hidden = !takesStages;
    if (this.#count !== this.#seenCount) this.#dialog.close();
  }

  #open() {
    this.#seenCount = this.#count;
    this.#showSettings();
    this.#dialog.showModal();
  }

  /** The others are disabled, so that they are neither checked nor sent. */
  #showSettings() {
    this.#complaint.textContent = "";
    for (const settings of this.#form.querySelectorAll("fieldset")) {
      settings.hidden = settings.disabled = settings.dataset.offer !== this.#choice.value;
    }
  }

  async #add() {
    const fields = Object.fromEntries([...new FormData(this.#form)].map(([k, v]) => [k, `${v}`]));
    try {
      await send({ ...fields, action: "add", count: this.#seenCount });
      this.#dialog.close();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.#complaint.textContent = error.message;
    }
  }
}
