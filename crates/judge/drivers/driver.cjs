// Sends dungeons from standard input through a solution.

const fs = require("node:fs");
const readline = require("node:readline");
const vm = require("node:vm");

const SOLUTION = "Solution.js";

/** @param {unknown} text */
function say(text) {
  process.stdout.write(`\n\x01dungeon ${text}\n`);
}

/** @returns {(dungeon: number[][]) => unknown} */
function load() {
  Object.assign(globalThis, { require, module: { exports: {} }, exports: {} });
  vm.runInThisContext(fs.readFileSync(SOLUTION, "utf8"), { filename: SOLUTION });
  if (vm.runInThisContext("typeof calculateMinimumHP") !== "function") {
    console.error(`${SOLUTION} has no function calculateMinimumHP`);
    process.exit(1);
  }
  return vm.runInThisContext("calculateMinimumHP");
}

const solve = load();
/** @type {number[][]} */
let lines = [];
say("ready");
readline.createInterface({ input: process.stdin }).on("line", (line) => {
  lines.push(line.split(" ").map(Number));
  if (lines.length > lines[0][0]) {
    const dungeon = lines.slice(1);
    lines = [];
    say(solve(dungeon));
  }
});
