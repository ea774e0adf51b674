import * as readline from "readline";
function ask(): Promise<string> {
  const rl = readline.createInterface(process.stdin, process.stdout);
  return new Promise((answer) => rl.question("", (line) => { rl.close(); answer(line); }));
}
async function main() {
  await ask();
  console.log((await ask()).split(" ").reduce((sum, word) => sum + Number(word), 0));
}
main();
