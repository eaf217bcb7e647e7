"use strict";
/* exported wireGames */

/**
 * Lets each game in `root` be stepped through.
 * @param {ParentNode} root
 */
function wireGames(root) {
  for (const game of root.querySelectorAll(".game:has(.controls)")) {
    const slider = /** @type {HTMLInputElement} */ (game.querySelector("input"));
    const buttons = game.querySelectorAll("button");
    const transcript = game.querySelector(".transcript");
    const show = () => {
      for (const part of game.querySelectorAll("[data-step]")) {
        const step = Number(part.getAttribute("data-step"));
        part.classList.toggle("later", step > slider.valueAsNumber);
        part.classList.toggle("now", step === slider.valueAsNumber);
      }
      game.querySelector("output")?.replaceChildren(`${slider.ariaLabel} ${slider.value}/${slider.max}`);
      for (const button of buttons) {
        const isAtEnd = slider.value === (Number(button.dataset.by) < 0 ? slider.min : slider.max);
        // A disabled button would drop the keyboard's place.
        if (isAtEnd && button === document.activeElement) slider.focus();
        button.disabled = isAtEnd;
      }
      transcript?.scrollTo(0, transcript.scrollHeight);
      bringIntoView(game.querySelector(".board .now"));
    };
    for (const button of buttons) {
      button.onclick = () => {
        slider.valueAsNumber += Number(button.dataset.by);
        show();
      };
    }
    slider.oninput = show;
    game.querySelector(".controls")?.removeAttribute("hidden");
    show();
  }
  for (const board of root.querySelectorAll(".game .scrolls")) {
    const cells = board.querySelectorAll(board.querySelector(".marked") ? ".marked" : ".now");
    bringIntoView(cells[Math.floor(cells.length / 2)] ?? board.querySelector("b"));
  }
}

/**
 * Scrolls a board that is wider than the screen sideways, and leaves the page where it is.
 * @param {Element | null} cell
 */
function bringIntoView(cell) {
  const board = cell?.closest(".scrolls");
  if (!cell || !board || board.scrollWidth <= board.clientWidth) return;
  const offset = cell.getBoundingClientRect().left - board.getBoundingClientRect().left;
  board.scrollBy(offset - board.clientWidth / 2, 0);
}

wireGames(document);
addEventListener("beforeprint", () => {
  for (const folded of document.querySelectorAll("details")) folded.open = true;
});
