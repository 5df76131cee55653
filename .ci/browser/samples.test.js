// On the sample solutions, the page finds what `dungeon check` finds. To save time it takes every
// second one. With SAMPLES set to a list of folders, it takes all that they hold.

import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { SITE, onPage } from "./harness.js";
import { DUNGEON, REPOSITORY, scratch } from "./tools.js";

const FOLDERS = process.env.SAMPLES?.split(",") ?? ["solutions", "samples/slips"];
const paths = FOLDERS.map((folder) => join(REPOSITORY, "crates/cli/tests", folder))
  .flatMap((folder) => readdirSync(folder).map((name) => join(folder, name)))
  .filter((path) => /\.(py|js)$/.test(path))
  .filter((_, index) => process.env.SAMPLES || index % 2 === 0);

const PRINTING = `function calculateMinimumHP(d) {
  const need = [...d, d[0]].map((row) => Array(row.length + 1).fill(Infinity));
  need[d.length][d[0].length - 1] = 1;
  for (let r = d.length - 1; r >= 0; r--)
    for (let c = d[0].length - 1; c >= 0; c--) {
      need[r][c] = Math.max(1, Math.min(need[r + 1][c], need[r][c + 1]) - d[r][c]);
      if (d.length === 200 && d[0].length === 200) console.log(need);
    }
  return need[0][0];
}`;
for (const [name, code] of Object.entries({
  "printing.js": PRINTING,
  "program.js": `const lines = [];
    require("readline").createInterface({ input: process.stdin })
      .on("line", (line) => lines.push(line.split(" ")))
      .on("close", () => console.log(lines[lines.length][0]));`,
  "program.py": "rows, cols, first, *_ = map(int, open(0).read().split())\nprint(first // 0)",
})) {
  paths.push(join(scratch, name));
  writeFileSync(paths.at(-1), code);
}

/** Which dungeon is the first to take too long depends on the machine. */
const essence = ({ verdict, dungeon = null, mistake = null, line = null }) => ({
  verdict,
  mistake,
  line,
  dungeon: verdict.endsWith("-limit") ? null : dungeon,
});

const inTerminal = (path) =>
  new Promise((done) =>
    execFile(DUNGEON, ["check", path, "--json"], (_, out, message) =>
      done(out ? JSON.parse(out) : { message }),
    ),
  );

async function inPage(code, language) {
  const { check } = await import("#solution/check");
  const solution = { code, language, problem: "classic" };
  return check(solution, () => {}, new AbortController().signal).catch(({ message }) => ({
    message,
  }));
}

onPage(
  "the verdict, the dungeon, the mistake and the line are those of the command",
  async (_, page) => {
    const [expected, found] = [{}, {}];
    for (const path of paths) {
      const language = path.endsWith(".py") ? "Python" : "JavaScript";
      const code = readFileSync(path, "utf8");
      const both = await Promise.all([inTerminal(path), page.evaluate(inPage, code, language)]);
      for (const it of both) assert.ok(it.verdict, `${path} was not tried: ${it.message}`);
      [expected[path], found[path]] = both.map(essence);
    }
    assert.deepEqual(found, expected);
    assert.ok(Object.values(found).filter(({ line }) => line).length >= paths.length / 4);
  },
  { urls: [SITE], only: "chromium" },
);
