// The invitation to a night or a room, which the template tag of that name puts in a page.
import { gettext } from "./i18n.js";
import { showMessage } from "./messages.js";

/**
 * Points the invitation inside `container` at a room that only the browser knows.
 * @param {Element} container
 * @param {{ path: string, code?: string }} room `path` starts with a slash, and is URL-encoded
 */
export function showInvitation(container, { path, code = "" }) {
  const invitation = part(container, ".invitation");
  invitation.dataset.path = path;
  invitation.hidden = false;
  part(invitation, ".code").textContent = code;
  drawLink(invitation);
}

/** Called once, by page.js. */
export function installInvitations() {
  // The listeners are the page's, since a join screen replaces its invitation when the hall moves.
  addEventListener("click", ({ target }) => {
    const invitation = invitationOf(target, ".copy");
    if (invitation) copyLink(invitation);
  });
  addEventListener("change", ({ target }) => {
    const invitation = invitationOf(target, "select");
    if (!invitation) return;
    invitation.dataset.origin = /** @type {HTMLSelectElement} */ (target).value;
    drawLink(invitation);
  });
}

/** @param {EventTarget | null} target @param {string} control @returns {HTMLElement | null} */
function invitationOf(target, control) {
  const isControl = target instanceof Element && target.matches(control);
  return isControl ? target.closest("div.invitation") : null;
}

/** @param {HTMLElement} invitation */
function drawLink(invitation) {
  const { origin, path, qrUrl } = invitation.dataset;
  const link = `${origin}${path}`;
  Object.assign(part(invitation, ".link"), { href: link, textContent: link });
  part(invitation, ".qr").setAttribute("src", `${qrUrl}?${new URLSearchParams({ link })}`);
}

/** @param {HTMLElement} invitation */
function copyLink(invitation) {
  getSelection()?.selectAllChildren(part(invitation, ".link"));
  // `navigator.clipboard` exists only in a secure context, which a LAN's plain HTTP is not.
  const isCopied = document.execCommand("copy");
  showMessage(isCopied ? gettext("The link is copied.") : gettext("Copy the selected link."));
}

/** @param {Element} parent @param {string} selector */
function part(parent, selector) {
  return /** @type {HTMLElement} */ (parent.querySelector(selector));
}
