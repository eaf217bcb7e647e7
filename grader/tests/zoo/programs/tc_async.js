// Synthetic submission: awaits its lines, with a random computer.
const lines = require("readline").createInterface({ input: process.stdin })[Symbol.asyncIterator]();
const cells = Array(Number(process.argv[2])).fill("_");

function show() {
  console.log(cells.map((cell) => cell.padStart(2)).join(" "));
  console.log(cells.map((_, i) => String(i + 1).padStart(2)).join(" ") + "\n");
}

async function ask() {
  for (;;) {
    process.stdout.write("Zadaj tah: ");
    const { value, done } = await lines.next();
    if (done) process.exit(0);
    if (cells[Number(value) - 1] === "_") return Number(value);
    console.log("Neplatny tah.");
  }
}

async function main() {
  let human = process.argv[3] === "0" ? Math.random() < 0.5 : process.argv[3] === "h";
  show();
  for (; !cells.join("").includes("XXX"); human = !human) {
    console.log(`Na tahu: ${human ? "hrac" : "pocitac"}`);
    const free = cells.map((_, i) => i + 1).filter((n) => cells[n - 1] === "_");
    const position = human ? await ask() : free[Math.floor(Math.random() * free.length)];
    if (!human) console.log(`Zahral poziciu: ${position}`);
    cells[position - 1] = "X";
    show();
  }
  process.stdout.write(human ? "Prehral si!\n" : "Vyhral si!\n", () => process.exit(0));
}

main();
