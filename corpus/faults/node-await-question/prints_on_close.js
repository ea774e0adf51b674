const rl = require("readline").createInterface({ input: process.stdin });
const ask = require("util").promisify(rl.question).bind(rl);
let sum = 0;
rl.on("close", () => console.log(sum));
(async () => {
  await ask("");
  for (const word of (await ask("")).split(" ")) sum += Number(word);
})();
