// Logs in with the code that a card's QR code has put behind the address.
import { find } from "../hall/dom.js";

function logIn() {
  const code = location.hash.slice(1);
  if (!code) return;
  // The next person at this device must not find the code in its history.
  history.replaceState(null, "", location.pathname);
  find("#card-login [name=code]", HTMLInputElement).value = code;
  find("#card-login", HTMLFormElement).submit();
}

logIn();
addEventListener("hashchange", logIn);
