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
  for (const invitation of document.querySelectorAll("div.invitation")) {
    if (!(invitation instanceof HTMLElement)) continue;
    invitation.querySelector(".copy")?.addEventListener("click", () => copyLink(invitation));
    const addresses = invitation.querySelector("select");
    addresses?.addEventListener("change", () => {
      invitation.dataset.origin = addresses.value;
      drawLink(invitation);
    });
  }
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
