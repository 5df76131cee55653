// What the page shows of a learner's own run, and a teacher's own problem.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { DISK, onPage } from "./harness.js";
import { REPOSITORY, dungeon, scratch } from "./tools.js";

const sample = (path) => readFileSync(join(REPOSITORY, "crates/cli/tests/samples", path), "utf8");

async function check(user, page, code, headline) {
  await user.press("JavaScript");
  await page.waitForSelector(".cm-content");
  await user.click(".cm-content");
  await user.withControl("a");
  await page.evaluate((code) => document.execCommand("insertText", false, code), code);
  await user.press("Check");
  await user.says("Check", ".controls > .toggle", 60_000);
  await user.says(headline, ".headline");
}

onPage(
  "JavaScript gets its table, its slips one at a time, and its tree of calls",
  async (user, page) => {
    await check(user, page, sample("several/key-and-last-room.js"), "Wrong answer");
    await user.says("Changes on 2 lines make it pass", ".report pre");
    await user.says("The first wrong value is", ".replay");
    assert.equal((await user.texts(".differs")).length, 2);

    await check(user, page, sample("slow/no-memo.recursion.js"), "Time limit");
    await user.says("need(3, 2) was worked out 10 times", ".report p");
    await user.says("×20", ".failing .board");
    await user.step(2);
    await user.says("need(1, 0) is called");
    await user.says("function need", ".stepped");
  },
  { link: "#view=solution", urls: [DISK], only: "chromium" },
);

const [reference, statement, file] = ["sum.js", "sum.md", "gold.json"].map((it) =>
  join(scratch, it),
);
const RIGHT = "function solve(d) {\n  return d.flat().reduce((a, b) => a + b, 0);\n}";
writeFileSync(reference, RIGHT);
writeFileSync(statement, "Add **all** the gold.\n\n<img src=x onerror=\"document.title='ran'\">");
dungeon("problem", reference, "--statement", statement, "-o", file, "--rows=1-9", "--cols=1-9");
dungeon("site", join(scratch, "own"), "--problem", file, "--no-answers");

onPage(
  "a teacher's problem is stated as text, and is checked",
  async (user, page) => {
    await user.press("Your teacher’s problem: gold");
    await user.says("all", ".statement strong");
    await user.says("<img src=x", ".statement");
    await check(user, page, RIGHT.replace("b, 0", "b, 1"), "Wrong answer. On this 1 x 1");
    await user.says("reduce", ".blamed");
    await check(user, page, RIGHT, "Accepted");
    assert.equal(await page.title(), "The Dungeon Game");

    await user.open("view=course&lesson=5");
    await user.says("left this code out", "article");
    assert.ok(!(await user.texts("summary")).includes("Answer"));
  },
  { urls: [pathToFileURL(join(scratch, "own/index.html")).href] },
);
