// play.html: the reference game's words, and a board that types the move when it is clicked.
import { failed, find, loading, startWorker, tell } from "./page.js";

/**
 * @typedef {{mark: string | null, isHuman: boolean, isLast: boolean, isWinning: boolean, name: string, typed: string | null}} Cell
 * @typedef {{printed: string, board: Cell[][] | null}} Screen
 */
const settings = find("#settings", HTMLFormElement);
const board = find("#board", HTMLTableElement);
const transcript = find("#transcript", HTMLElement);
const line = find("#typing input", HTMLInputElement);

/** @type {Worker | undefined} */
let worker;
let isWaiting = false;
let seed = "";
/** The row and the column of the one cell that Tab leads to. The arrows move it. */
let place = [0, 0];

function newGame() {
  const fields = new FormData(settings);
  seed = String(fields.get("seed") || Math.floor(Math.random() * 1e6));
  worker?.terminate();
  worker = startWorker("play", hear);
  isWaiting = false;
  transcript.replaceChildren();
  tell(loading);
  const size = fields.getAll("size").map(Number);
  worker.postMessage({ size, starter: fields.get("starter"), level: fields.get("level"), seed });
}

/** @param {{screen?: Screen, result?: Screen, error?: string}} message */
function hear({ screen, result, error }) {
  const shown = screen ?? result;
  if (!shown) return tell(`${failed} ${error}`, true);
  isWaiting = Boolean(screen);
  tell(`${board.dataset.seed}: ${seed}`);
  transcript.append(shown.printed);
  transcript.scrollTo(0, transcript.scrollHeight);
  draw(shown.board ?? []);
}

/** @param {string} text One line, or two where the row and the column are asked for apart. */
function type(text) {
  if (!isWaiting) return;
  isWaiting = false;
  worker?.postMessage(text.split("\n"));
}

/** @param {Cell[][]} rows */
function draw(rows) {
  const hadFocus = board.contains(document.activeElement);
  board.replaceChildren();
  board.style.setProperty("--columns", String(rows[0]?.length ?? 1));
  for (const [row, cells] of rows.entries()) {
    const tableRow = board.insertRow();
    for (const [column, cell] of cells.entries()) {
      const [button, mark] = [document.createElement("button"), document.createElement("b")];
      mark.append(cell.mark ?? "");
      mark.classList.toggle("human", cell.isHuman);
      mark.classList.toggle("now", cell.isLast);
      if (cell.mark) button.append(mark);
      button.ariaLabel = `${cell.name} ${cell.mark ?? ""}`.trim();
      button.ariaDisabled = String(cell.typed === null);
      button.tabIndex = -1;
      button.onclick = () => {
        place = [row, column];
        if (cell.typed !== null) type(cell.typed);
      };
      const tableCell = tableRow.insertCell();
      tableCell.classList.toggle("marked", cell.isWinning);
      tableCell.append(button);
    }
  }
  if (!goTo(place, hadFocus)) goTo([0, 0], hadFocus);
}

/**
 * Tells whether there is such a cell.
 * @param {number[]} to
 * @param {boolean} takesFocus
 */
function goTo(to, takesFocus) {
  const button = board.rows[to[0]]?.cells[to[1]]?.querySelector("button");
  if (!button) return false;
  board.querySelector("[tabindex='0']")?.setAttribute("tabindex", "-1");
  [place, button.tabIndex] = [to, 0];
  if (takesFocus) button.focus();
  return true;
}

board.onkeydown = (/** @type {KeyboardEvent} */ event) => {
  const step = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] }[event.key];
  if (step && goTo([place[0] + step[0], place[1] + step[1]], true)) event.preventDefault();
};
settings.onsubmit = (/** @type {Event} */ event) => {
  event.preventDefault();
  newGame();
};
find("#typing", HTMLFormElement).onsubmit = (event) => {
  event.preventDefault();
  type(line.value);
  line.value = "";
};
newGame();
