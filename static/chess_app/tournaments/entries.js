// What the organiser does about players: adding them, their byes, and their leaving and return.
import { find } from "../../hall/dom.js";
import { gettext, ngettext } from "../../hall/i18n.js";
import { showMessage } from "../../hall/messages.js";
import { onPress } from "../../hall/taps.js";
import { standingOf } from "./bulletin.js";
import { button, nameOf, orderButton, patch, send } from "./drawing.js";

/** @import { Bulletin, Setup, Standing } from "./bulletin.js" */

export class Entries {
  #setup;
  #path;
  #bulletin;
  #dialog = find("#entry-dialog", HTMLDialogElement);
  /** The entry that the dialog is about. */
  #shown = 0;

  /** @param {Setup} setup @param {string} path takes the organiser's orders */
  constructor(setup, path) {
    this.#setup = setup;
    this.#path = path;
    this.#bulletin = setup.bulletin;
    if (document.querySelector("#add-names")) {
      const field = find("#add-names textarea", HTMLTextAreaElement);
      onPress(find("#add-names button"), async () => {
        await this.#add({ action: "add", names: field.value });
        field.value = "";
      });
    }
    if (document.querySelector("#add-class")) {
      onPress(find("#add-class"), () => this.#add({ action: "addClass" }));
    }
    if (!setup.isStage) {
      const box = find("#takes-entries", HTMLInputElement);
      onPress(box, () => send(path, { action: "entries", wanted: box.checked }));
    }
  }

  /** @param {Bulletin} bulletin */
  show(bulletin) {
    this.#bulletin = bulletin;
    if (this.#dialog.open) this.#drawDialog();
    if (this.#setup.isStage) return;
    find("#takes-entries", HTMLInputElement).checked = bulletin.takesEntries;
    const left = bulletin.unlisted.filter(({ status }) => status !== "gone" && !bulletin.over);
    const buttons = left.map(({ id, name }) => {
      const label = gettext("Let back in: %(name)s", { name });
      return orderButton(
        label,
        this.#path,
        { action: "return", entry: id },
        { className: "small" },
      );
    });
    patch(find("#unlisted"), buttons);
  }

  /** A name in the crosstable, which opens that player's dialog. @param {Standing} standing */
  nameButton({ id, name }) {
    const open = () => {
      this.#shown = id;
      this.#drawDialog();
      this.#dialog.showModal();
    };
    const element = button("", { id }, open, { className: "small name", ariaHasPopup: "dialog" });
    element.append(nameOf(name));
    return element;
  }

  /** @param {import("./drawing.js").Order} order */
  async #add(order) {
    const { added } = await send(this.#path, order);
    showMessage(
      added
        ? ngettext("%(count)s player was added.", "%(count)s players were added.", added)
        : gettext("They are all in already."),
    );
  }

  #drawDialog() {
    const standing = standingOf(this.#bulletin, this.#shown);
    if (!standing) return this.#dialog.close();
    const byes = this.#setup.isRoundRobin ? [] : this.#byeButtons(standing);
    find("#entry-title").textContent = standing.name;
    find("#entry-byes").hidden = !byes.length;
    patch(find("#entry-byes div"), byes);
    patch(find("#entry-orders"), this.#bulletin.over ? [] : this.#statusButtons(standing));
  }

  /** One for each round in which the player has not been paired. @param {Standing} standing */
  #byeButtons({ id, cells, byes }) {
    const count = this.#bulletin.over ? cells.length : this.#bulletin.totalRounds;
    const rounds = Array.from({ length: count }, (_, index) => index + 1);
    return rounds
      .filter((round) => ["-Z", "-H", undefined].includes(cells[round - 1]))
      .map((round) => {
        const order = { action: "bye", entry: id, round, wanted: !byes.includes(round) };
        return orderButton(String(round), this.#path, order, {
          ariaPressed: String(!order.wanted),
        });
      });
  }

  /** @param {Standing} standing */
  #statusButtons({ id: entry, name, status }) {
    // In a game night, the host removes players from the night.
    if (status === "gone" || (this.#setup.isStage && status === "removed")) return [];
    const change =
      status === "playing"
        ? orderButton(gettext("Withdraw"), this.#path, { action: "withdraw", entry })
        : orderButton(gettext("Bring back"), this.#path, { action: "return", entry });
    if (status === "removed" || this.#setup.isStage) return [change];
    const remove = orderButton(
      gettext("Remove"),
      this.#path,
      { action: "remove", entry },
      {
        className: "danger",
        question: gettext("Remove %(name)s from the tournament?", { name }),
        detail: gettext("A running game is lost by forfeit, and only you can bring them back."),
      },
    );
    return [change, remove];
  }
}
