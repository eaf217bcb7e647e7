// Noughts and Crosses against a simple bot
const readline = require("readline");
const rl = readline.createInterface({ input: process.stdin });

const winningConditions = [
  [0, 1, 2], [3, 4, 5], [6, 7, 8],
  [0, 3, 6], [1, 4, 7], [2, 5, 8],
  [0, 4, 8], [2, 4, 6],
];
const gameState = Array(9).fill("_");
let you = null;
let bot = null;

const hasWon = (cells, mark) => winningConditions.some((w) => w.every((i) => cells[i] === mark));

function render() {
  console.log();
  for (let i = 0; i < 9; i += 3) {
    console.log(gameState.slice(i, i + 3).map((c) => `[${c}]`).join(""));
  }
}

function place(index, mark) {
  gameState[index] = mark;
  render();
  if (hasWon(gameState, mark)) {
    console.log(mark === you ? "You beat the bot. Ripper!" : "The bot wins. Bad luck, mate.");
  } else if (!gameState.includes("_")) {
    console.log("It's a draw!");
  } else {
    return;
  }
  console.log("Cheers for playing, have a good arvo.");
  process.exit(0);
}

function botTurn() {
  const free = [...gameState.keys()].filter((i) => gameState[i] === "_");
  const finisher = (mark) => free.find((i) => hasWon(gameState.with(i, mark), mark));
  // win, then block, then anywhere
  const pick = finisher(bot) ?? finisher(you) ?? free[Math.floor(Math.random() * free.length)];
  console.log(`Bot takes square ${pick + 1}`);
  place(pick, bot);
}

console.log("Noughts and Crosses. Squares go 1 to 9 from the top left, crosses start.");
process.stdout.write("Do you want to be X or O? ");

rl.on("line", (line) => {
  const answer = line.trim().toUpperCase();
  if (you === null) {
    if (answer !== "X" && answer !== "O") {
      process.stdout.write("Just type X or O: ");
      return;
    }
    you = answer;
    bot = you === "X" ? "O" : "X";
    if (bot === "X") botTurn();
    else render();
  } else if (!/^[1-9]$/.test(answer)) {
    console.log("That's not a square on the board.");
  } else if (gameState[answer - 1] !== "_") {
    console.log("Already taken, pick another.");
  } else {
    place(answer - 1, you);
    botTurn();
  }
  process.stdout.write("Your go (1-9): ");
});
