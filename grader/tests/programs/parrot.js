const terminal = require("readline").createInterface({ input: process.stdin, output: process.stdout });
terminal.on("close", () => console.log("bye"));

function answer(line) {
  if (line === "crash") line.missing();
  if (line === "quit") process.exit(3);
  console.log("got " + line);
  ask();
}

function ask() {
  terminal.question("move? ", (line) => (line === "nap" ? setTimeout(answer, 200, line) : answer(line)));
}

ask();
