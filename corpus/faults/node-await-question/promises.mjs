import { createInterface } from "node:readline/promises";
const rl = createInterface({ input: process.stdin, output: process.stdout });
await rl.question("");
await new Promise((resume) => setTimeout(resume, 2));
const line = await rl.question("");
rl.close();
console.log(line.split(" ").reduce((sum, word) => sum + Number(word), 0));
