// The course in the page.

import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { SITE, onPage } from "./harness.js";
import { REPOSITORY } from "./tools.js";

const FOLDER = join(REPOSITORY, "docs/course");
const LESSONS = readdirSync(FOLDER)
  .filter((name) => /^\d/.test(name))
  .map((name) => readFileSync(join(FOLDER, name), "utf8"));

onPage(
  "every lesson is its Markdown, with each picture and example live, and its answers folded",
  async (user, page) => {
    let exercises = 0;
    for (const markdown of LESSONS) {
      const [, number] = /^# (\w+)\./.exec(markdown);
      await user.open(`view=course&lesson=${number}`);
      await user.says(markdown.split("\n")[0].slice(2), "article h2");
      const times = (pattern) => markdown.split(pattern).length - 1;
      const count = async (selector) => (await page.$$(`article ${selector}`)).length;
      assert.deepEqual(
        [
          await count("[data-picture] .stage"),
          await count(".terminal"),
          await count("details"),
          await count(":is(img, [open])"),
        ],
        [
          times("<!-- figure: view="),
          times("```console"),
          times("```console") + times("<details>"),
          0,
        ],
        `lesson ${number}`,
      );
      assert.equal(times("<!-- figure: view="), times("!["));
      exercises += (await user.texts(".exercise")).filter((it) => it.startsWith("Write")).length;
    }
    assert.ok(exercises >= 11);
  },
  { urls: [SITE], only: "chromium" },
);

onPage(
  "a figure steps by itself, and the reader comes back to the same place",
  async (user, page) => {
    await user.says("Room (1,1) is -10", "figure .told");
    await user.press("Next →");
    await user.says("Room (1,0) is -5", "figure .told");
    await user.click("details:not(.terminal) summary");
    const top = () => page.$eval("article", (it) => Math.round(it.scrollTop));
    const before = await top();
    await user.press("Quiz");
    await user.back();
    assert.deepEqual(
      [await top(), (await page.$$("[open]")).length, before > 500],
      [before, 1, true],
    );
  },
  { link: "#view=course&lesson=3" },
);

onPage(
  "progress is remembered, and an exercise opens its problem",
  async (user) => {
    await user.press("Start with lesson 1");
    await user.click("article > :last-child a");
    await user.says("2. Three ideas", "h2");
    await user.press("Contents");
    await user.reload();
    await user.says("Go on with lesson 2", ".exercise");
    await user.open("view=course&lesson=9");
    await user.press("Write it, and check it");
    assert.equal(await user.value('[aria-label="Problem"]'), "shield");
    await user.says("Exercise 9.1. Solve the problem with the shield.", ".task");
    await user.back();
    await user.press("Your solution");
    assert.equal(await user.value('[aria-label="File"]'), "shield.py");

    await user.open("view=course&lesson=5");
    await user.click('.quiz [data-room="1,3"]');
    await user.keys("3", "Enter");
    await user.says("✓ Right", ".quiz .told");
  },
  { urls: [SITE] },
);

onPage(
  "a table on lists fills a cell at a time, and its lesson leads to its exercise",
  async (user) => {
    await user.says("Cell (2,4): leaving the item gives 3, and taking it 10", "figure .told");
    assert.deepEqual(await user.texts('figure [data-mark="read"]'), ["3", "3"]);
    await user.press("Next →");
    await user.says("Cell (2,5)", "figure .told");
    await user.press("Write it, and check it");
    assert.equal(await user.value('[aria-label="Problem"]'), "knapsack");
    await user.says("Exercise 9c.1.", ".task");
  },
  { link: "#view=course&lesson=9c" },
);
