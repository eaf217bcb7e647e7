// Homework 7 - Connect Five with an arcade style side panel
const readline = require("readline");

const ROWS = 7;
const COLS = 9;
const NEED = 5;
const CHIPS = ["@", "#"];
const board = Array.from({ length: ROWS }, () => Array(COLS).fill("."));
let current = 0;
let moves = 0;

function render() {
  const panel = ["CONNECT FIVE", "------------", "Player 1: @", "Player 2: #", "", `Moves: ${moves}`];
  console.log("\n  1 2 3 4 5 6 7 8 9");
  console.log("▛" + "▀".repeat(19) + "▜");
  board.forEach((row, r) => {
    console.log(`▌ ${row.join(" ")} ▐    ${panel[r] || ""}`.trimEnd());
  });
  console.log("▙" + "▄".repeat(19) + "▟");
}

function connected(chip) {
  for (let r = 0; r < ROWS; r++) {
    for (let c = 0; c < COLS; c++) {
      for (const [dr, dc] of [[0, 1], [1, 0], [1, 1], [1, -1]]) {
        let n = 0;
        while (board[r + n * dr]?.[c + n * dc] === chip) n++;
        if (n >= NEED) return true;
      }
    }
  }
  return false;
}

function ask() {
  process.stdout.write(`Player ${current + 1}, select column >> `);
}

function finish(message) {
  console.log(`\n=== GAME OVER ===\n${message}`);
  process.exit(0);
}

const rl = readline.createInterface({ input: process.stdin });
rl.on("line", (text) => {
  const col = Number(text) - 1;
  if (!Number.isInteger(col) || col < 0 || col >= COLS) {
    console.log("Invalid column. Use 1 through 9.");
    return ask();
  }
  const row = board.findLastIndex((cells) => cells[col] === ".");
  if (row === -1) {
    console.log("That column is maxed out.");
    return ask();
  }
  const chip = CHIPS[current];
  board[row][col] = chip;
  moves++;
  current = 1 - current;
  render();
  if (connected(chip)) finish(`PLAYER ${CHIPS.indexOf(chip) + 1} WINS!`);
  if (moves === ROWS * COLS) finish("TIE GAME!");
  ask();
});

render();
ask();
