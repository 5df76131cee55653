// Measures how long the whole report of `check` takes on the sample solutions, on an idle machine.
// Usage: node .ci/report-time.js [FOLDER]...

import { spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { basename, extname, join } from "node:path";
import { DUNGEON, REPOSITORY } from "./browser/tools.js";

const samples = join(REPOSITORY, "crates/cli/tests/samples");
const given = process.argv.slice(2);
const folders = given.length ? given : ["several", "slow"].map((name) => join(samples, name));

/** @type {(file: string) => number} */
function seconds(file) {
  const start = performance.now();
  const { status } = spawnSync(DUNGEON, ["check", file, "--fix"]);
  if (status !== 1) throw new Error(`${file} was not rejected`);
  return (performance.now() - start) / 1000;
}

console.log("| folder | language | files | median | longest |\n|---|---|--:|--:|--:|");
for (const folder of folders) {
  for (const extension of [".py", ".js", ".cpp", ".java"]) {
    const files = readdirSync(folder).filter((name) => extname(name) === extension);
    const times = files.map((name) => seconds(join(folder, name))).sort((a, b) => a - b);
    if (!times.length) continue;
    const shown = [times.length >> 1, times.length - 1].map((it) => `${times[it].toFixed(1)} s`);
    console.log(`| ${basename(folder)} | ${extension} | ${times.length} | ${shown.join(" | ")} |`);
  }
}
