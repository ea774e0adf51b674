// A warm starter for Node: `starter.cjs MAIN ARGUMENT...` runs MAIN once for each case, each time in a new realm.
"use strict";
const fs = require("fs");
const { Realm } = require("./realm.cjs");
const { loadMain } = require("./modules.cjs");

const REQUESTS = 3;
const REPORTS = 4;
// Old realms are freed late, or never, and must not count as the program's memory.
const MOST_GROWTH = 64 << 20;

const memoryAtRest = process.memoryUsage.rss();
let realm = null;
let timeBefore = null;

function beginCase() {
  if (fs.readSync(REQUESTS, Buffer.alloc(1)) === 0) process.exit(0);
  timeBefore = process.cpuUsage();
  realm = new Realm(process.argv.slice(2));
  loadMain(realm, process.argv[2]);
}

// Node says this when nothing is left to wait for, which is when a new process would end.
process.on("beforeExit", () => {
  // typed_lines.cjs has an input to end first.
  if (process.listenerCount("beforeExit") > 1) return;
  const status = realm.finish();
  const { user, system } = process.cpuUsage(timeBefore);
  const isWornOut = process.memoryUsage.rss() > memoryAtRest + MOST_GROWTH;
  fs.writeSync(REPORTS, `${status << 8} ${user + system} 0 ${isWornOut ? 1 : 0}\n`);
  setImmediate(beginCase);
});
process.on("uncaughtException", (error) => realm.crash(error));
setImmediate(beginCase);
