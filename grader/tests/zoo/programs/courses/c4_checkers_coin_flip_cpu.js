// Project 2: Connect Four against the CPU
const readline = require("readline");
const rl = readline.createInterface({ input: process.stdin });

const ROWS = 6, COLS = 7;
const YOU = "@", CPU = "#";
const grid = Array.from({ length: ROWS }, () => Array(COLS).fill(" "));

function show() {
  console.log("");
  for (const row of grid) console.log("| " + row.join(" | ") + " |");
  console.log("+---".repeat(COLS) + "+");
  console.log("  1   2   3   4   5   6   7");
}

function landingRow(col) {
  for (let r = ROWS - 1; r >= 0; r--) if (grid[r][col] === " ") return r;
  return -1;
}

function hasFour(p) {
  for (let r = 0; r < ROWS; r++)
    for (let c = 0; c < COLS; c++)
      for (const [dr, dc] of [[0, 1], [1, 0], [1, 1], [1, -1]])
        if ([0, 1, 2, 3].every(i => grid[r + i * dr]?.[c + i * dc] === p)) return true;
  return false;
}

function drop(col, p) {
  grid[landingRow(col)][col] = p;
  show();
  if (hasFour(p)) console.log(p === YOU ? "Awesome, you win!" : "CPU wins. Better luck next time!");
  else if (!grid[0].includes(" ")) console.log("Tie game!");
  else return;
  process.exit(0);
}

// takes a win if it has one, otherwise random
function cpuTurn() {
  const open = [...Array(COLS).keys()].filter(c => landingRow(c) >= 0);
  let pick = open[Math.floor(Math.random() * open.length)];
  for (const c of open) {
    const r = landingRow(c);
    grid[r][c] = CPU;
    if (hasFour(CPU)) pick = c;
    grid[r][c] = " ";
  }
  console.log(`CPU drops a checker in slot ${pick + 1}`);
  drop(pick, CPU);
}

const ask = () => process.stdout.write("Pick a slot [1-7] > ");

console.log(`CONNECT FOUR! You are ${YOU}, the CPU is ${CPU}. Flipping a coin...`);
if (Math.random() < 0.5) {
  console.log("Heads, you go first.");
  show();
} else {
  console.log("Tails, CPU goes first.");
  cpuTurn();
}
ask();
rl.on("line", text => {
  const col = Number(text) - 1;
  if (!Number.isInteger(col) || col < 0 || col >= COLS) {
    console.log("Nope, that's not a slot.");
    return ask();
  }
  if (landingRow(col) < 0) {
    console.log("That slot is filled up.");
    return ask();
  }
  drop(col, YOU);
  cpuTurn();
  ask();
});
