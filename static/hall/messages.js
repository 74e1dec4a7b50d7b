// Messages that stay until they can have been read, and the notices at the top of every page.
import { find } from "./dom.js";

const READING_MS = { least: 4000, perCharacter: 60 };

/** An element that shows one message at a time. */
export class MessageBox {
  #element;
  #onChange;
  #isRead = true;
  #isOutdated = false;
  #timer = 0;

  /** @param {HTMLElement} element @param {() => void} [onChange] */
  constructor(element, onChange = () => {}) {
    this.#element = element;
    this.#onChange = onChange;
    document.addEventListener("visibilitychange", () => this.#isRead || this.#allowReadingTime());
  }

  /** Shows `text` at once, and until `clear`. @param {string} text */
  show(text) {
    this.#isOutdated = false;
    if (text === this.#element.textContent) return;
    this.#write(text);
    this.#isRead = false;
    this.#allowReadingTime();
  }

  /** Takes the message away, as soon as there has been time to read it. */
  clear() {
    this.#isOutdated = true;
    if (this.#isRead && this.#element.textContent) this.#write("");
  }

  #allowReadingTime() {
    clearTimeout(this.#timer);
    if (document.hidden) return;
    const length = this.#element.textContent?.length ?? 0;
    const markRead = () => {
      this.#isRead = true;
      if (this.#isOutdated) this.clear();
    };
    this.#timer = setTimeout(
      markRead,
      Math.max(READING_MS.least, length * READING_MS.perCharacter),
    );
  }

  /** @param {string} text */
  #write(text) {
    this.#element.textContent = text;
    this.#onChange();
  }
}

/** @type {MessageBox | undefined} */
let pageMessage;

/** Shows `text` over the top of the page, for as long as it takes to read. @param {string} text */
export function showMessage(text) {
  pageMessage ??= new MessageBox(find("#page-message"), raiseNotices);
  pageMessage.show(text);
  pageMessage.clear();
}

/** Puts the notices above all else: a popover that is shown again also tops an open dialog. */
export function raiseNotices() {
  const notices = find("#notices");
  // Safari 16 has no popovers. There the notices stay under a dialog.
  notices.togglePopover?.(false);
  notices.togglePopover?.(true);
}
