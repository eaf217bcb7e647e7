"use strict";
for (const game of document.querySelectorAll(".game:has(.controls)")) {
  const slider = game.querySelector("input");
  const transcript = game.querySelector(".transcript");
  const show = () => {
    for (const part of game.querySelectorAll("[data-step]")) {
      part.classList.toggle("later", Number(part.dataset.step) > slider.valueAsNumber);
      part.classList.toggle("now", part.dataset.step === slider.value);
    }
    game.querySelector("output").value = `${slider.ariaLabel} ${slider.value}/${slider.max}`;
    transcript?.scrollTo(0, transcript.scrollHeight);
  };
  for (const button of game.querySelectorAll("[data-by]")) {
    button.onclick = () => {
      slider.valueAsNumber += Number(button.dataset.by);
      show();
    };
  }
  slider.oninput = show;
  game.querySelector(".controls").hidden = false;
  show();
}
