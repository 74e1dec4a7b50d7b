// The form that plans a night. The settings of an unticked stage are disabled, so that a browser
// does not hold the form back for a value that nobody can see.

function followTicks() {
  for (const choice of document.querySelectorAll(".stage-choice")) {
    const isTicked = choice.querySelector("[name=stages]:checked") !== null;
    choice.querySelector("fieldset")?.toggleAttribute("disabled", !isTicked);
  }
}

addEventListener("change", followTicks);
// Going back restores the ticks without a change.
addEventListener("pageshow", followTicks);
followTicks();
