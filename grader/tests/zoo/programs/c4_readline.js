// Synthetic submission: driven by readline's events, with a random computer.
const readline = require("readline");

const rows = Number(process.argv[2]);
const cols = Number(process.argv[3]);
const columns = [...Array(cols).keys()];
const grid = Array.from({ length: rows }, () => Array(cols).fill(" "));
const rl = readline.createInterface({ input: process.stdin, output: process.stdout });
let over = false;

const open = () => columns.filter((c) => grid[0][c] === " ");

function won(mark) {
  const four = (r, c, dr, dc) => [0, 1, 2, 3].every((i) => (grid[r + i * dr] || [])[c + i * dc] === mark);
  return grid.some((_, r) =>
    columns.some((c) => four(r, c, 0, 1) || four(r, c, 1, 0) || four(r, c, 1, 1) || four(r, c, 1, -1)),
  );
}

function move(col, mark) {
  grid.filter((row) => row[col] === " ").pop()[col] = mark;
  console.log([...grid, columns.map(() => "-"), columns].map((row) => row.join(" ")).join("\n"));
  if (won(mark)) console.log(mark === "X" ? "Vyhral jsi!" : "Prohral jsi!");
  else if (open().length === 0) console.log("Remiza!");
  else return;
  over = true;
  rl.close();
  process.stdin.destroy();
}

function computer() {
  const col = open()[Math.floor(Math.random() * open().length)];
  console.log(`Na tahu je pocitac\nPocitac hraje do sloupce cislo ${col}`);
  move(col, "O");
}

function human() {
  console.log("Na tahu je hrac");
  rl.prompt();
}

rl.setPrompt(`Do jakeho sloupce chces hrat? (do 0 do ${cols - 1})? `);
rl.on("line", (text) => {
  if (over) return;
  if (!/^\s*\d+\s*$/.test(text) || !open().includes(Number(text))) {
    console.log("Neplatny tah.");
    rl.prompt();
    return;
  }
  move(Number(text), "X");
  if (!over) computer();
  if (!over) human();
});

if (process.argv[4] === "c") computer();
human();
