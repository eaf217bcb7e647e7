// Connect Four against a bot that wins if it can and blocks if it must
const readline = require("readline");

const ROWS = 6, COLS = 7;
const EMPTY = "⚪", YOU = "🔴", BOT = "🟡";
const grid = Array.from({ length: ROWS }, () => Array(COLS).fill(EMPTY));

const openCols = () => [...Array(COLS).keys()].filter((c) => grid[0][c] === EMPTY);
const landing = (c) => grid.findLastIndex((row) => row[c] === EMPTY);

function render() {
  console.log("\n 1  2  3  4  5  6  7");
  grid.forEach((row) => console.log(row.join(" ")));
}

function hasFour(chip) {
  const dirs = [[0, 1], [1, 0], [1, 1], [-1, 1]];
  return grid.some((row, r) => row.some((_, c) => dirs.some(([dr, dc]) =>
    [0, 1, 2, 3].every((k) => grid[r + k * dr]?.[c + k * dc] === chip))));
}

function wouldWin(c, chip) {
  const r = landing(c);
  grid[r][c] = chip;
  const result = hasFour(chip);
  grid[r][c] = EMPTY;
  return result;
}

function botColumn() {
  const open = openCols();
  return open.find((c) => wouldWin(c, BOT))
    ?? open.find((c) => wouldWin(c, YOU))
    ?? open[Math.floor(Math.random() * open.length)];
}

function play(c, chip) {
  grid[landing(c)][c] = chip;
  render();
  if (hasFour(chip)) {
    console.log(chip === YOU ? "YOU WIN! 🎉" : "GAME OVER - the bot wins.");
    return true;
  }
  if (openCols().length === 0) {
    console.log("Tie game, the grid is packed.");
    return true;
  }
  return false;
}

async function main() {
  console.log(`== FOUR UP ARCADE ==\nYou: ${YOU}  Bot: ${BOT}`);
  render();
  const rl = readline.createInterface({ input: process.stdin });
  process.stdout.write("drop> ");
  for await (const line of rl) {
    const c = Number(line) - 1;
    if (!Number.isInteger(c) || c < 0 || c >= COLS) {
      console.log("Nope, type a column from 1 to 7.");
    } else if (landing(c) < 0) {
      console.log("Nope, that one is maxed out.");
    } else {
      if (play(c, YOU)) break;
      const reply = botColumn();
      console.log(`Bot goes with column ${reply + 1}`);
      if (play(reply, BOT)) break;
    }
    process.stdout.write("drop> ");
  }
  process.exit(0);
}

main();
