// A class's join screen: its codes stay covered until the teacher shows or prints them.
import { find } from "../hall/dom.js";
import "../hosting/live.js";

const showAll = find("#show-codes");
const codes = () => document.querySelectorAll(".covered");

showAll.addEventListener("click", () => {
  showAll.ariaPressed = String(showAll.ariaPressed !== "true");
  for (const code of codes()) code.ariaPressed = showAll.ariaPressed;
});
find(".arrivals").addEventListener("click", ({ target }) => {
  const pressed = target instanceof Element && target.closest(".covered");
  if (!pressed || showAll.ariaPressed === "true") return;
  for (const code of codes()) {
    code.ariaPressed = String(code === pressed && code.ariaPressed !== "true");
  }
});
find("#print").addEventListener("click", () => print());
addEventListener("beforeprint", () => {
  // The teacher may have chosen another of the hall's addresses.
  const { textContent } = find(".invitation .link");
  for (const slip of document.querySelectorAll(".on-paper.address")) slip.textContent = textContent;
});
