// The view "Your solution".

import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { DISK, PLAY, SITE, host, onPage } from "./harness.js";
import { REPOSITORY } from "./tools.js";

const LONG = 60_000;
const code = async (user) => (await user.texts(".cm-line")).join("\n");
const cells = (user, whose) => user.texts(`.own-table.${whose} tr + tr td`);

async function paste(user, page, text) {
  await page.waitForSelector(".cm-content");
  await user.click(".cm-content");
  await user.withControl("a");
  await page.$eval(
    ".cm-content",
    (_, text) => document.execCommand("insertText", false, text),
    text,
  );
}

async function check(user, headline) {
  await user.press("Check");
  await user.says("Check", ".controls > .toggle", LONG);
  await user.says(headline, ".headline");
}

onPage(
  "Python is fetched when asked for, and stops at the first wrong value",
  async (user, page) => {
    host.requests.length = 0;
    await user.reload();
    await user.says("need[c]", ".cm-line");
    assert.deepEqual([host.requests, await user.texts(".headline")], [["GET "], []]);

    await check(user, "Wrong answer. On this 2 x 1 dungeon you answer 1");
    assert.ok(
      host.requests.every((it) => /^GET (pyodide\/[\w.-]+)?$/.test(it)),
      host.requests,
    );
    await user.says("need[c] = min(", ".blamed.stepped");
    await user.says("Line 8 has run: cols = 1, c = 0.");
    await user.says("The first wrong value is need[0]. Line 8 made it 0", ".replay");
    assert.deepEqual(await user.texts(".differs"), ["0", "2"]);
    await user.step(4);
    await user.says("need[cols - 1] = 1", ".stepped");
    assert.deepEqual(
      [await cells(user, "own"), await user.texts(".differs")],
      [["", "1", "10**9"], []],
    );

    await user.press("Read lesson 3");
    await user.says("3. Asking", "h2");
    await user.back();
    await user.says("Wrong answer", ".headline");

    // These are also the listings of the strategies. The memo's `cache` must not fill the stack.
    const folder = join(REPOSITORY, "docs/course/solved");
    for (const name of readdirSync(folder).filter((it) => it.endsWith(".py"))) {
      await paste(user, page, readFileSync(join(folder, name), "utf8"));
      await user.says("before your last change", ".note");
      await check(user, "Accepted");
    }
  },
  { urls: [SITE], link: "#view=solution&file=broken/b.py" },
);

onPage(
  "with no internet, Python says so, and JavaScript is checked",
  async (user, page) => {
    await check(user, /could not be fetched .* offline. JavaScript still works/);
    await user.press("JavaScript");
    await user.select("Problem", "best-total");
    await check(user, "Wrong answer");
    await paste(
      user,
      page,
      "function bestTotal(d) {\n  console.log('<b>' + d);\n  return d[1][0];\n}",
    );
    await check(user, "Crash. It stopped at line 3");
    await user.says("return d[1][0]", ".blamed");
    await user.says("<b>0", ".report pre");
  },
  { link: "#view=solution", urls: [DISK, PLAY], allowed: /Failed to load|Cross-Origin/ },
);

onPage(
  "an endless loop is ended, and the page works meanwhile",
  async (user, page) => {
    await user.press("JavaScript");
    await paste(user, page, "function calculateMinimumHP(d) {\n  for (;;) {}\n}");
    await user.press("Check");
    await user.press("Strategies");
    await user.keys("End");
    await user.says("The answer is 7");
    await user.press("Your solution");
    await user.says("No answer within 2 s on this 1 x 1 dungeon", ".headline", LONG);
    await user.says("Check", ".controls > .toggle", LONG);
    await user.press("Check");
    await user.press("Stop");
    await user.says("The check was stopped", ".headline");
  },
  { link: "#view=solution", urls: [DISK] },
);

onPage(
  "the editor indents, and each piece of code is kept and never run by a link",
  async (user, page) => {
    await paste(user, page, "def f(d):");
    await page.keyboard.type("\nif d:\nreturn 1\n");
    await user.keys("Backspace", "Tab");
    await page.keyboard.type("# end");
    const typed = await code(user);
    assert.match(typed, /^def f\(d\):\n {4}if d:\n {8}return 1\n +# end$/);
    await user.says("4", ".cm-lineNumbers");

    await user.open("view=solution&file=constructor&problem=shield&code=1&run=1");
    await user.says("class Solution", ".cm-line");
    await user.open("view=solution");
    await user.reload();
    await user.says("# end", ".cm-line");
    assert.deepEqual([await code(user), await user.texts(".headline, progress")], [typed, []]);
    await user.press("Start again");
    await user.says("class Solution", ".cm-line");
    await user.select("File", "my solution, set aside 1");
    await user.says("# end", ".cm-line");

    const other = await page.browser().newPage();
    await other.goto(page.url());
    await other.waitForSelector(".cm-content");
    await other.click(".cm-content");
    await other.keyboard.type("# from the other tab");
    await other.close();
    await page.bringToFront();
    await user.says("# from the other tab", ".cm-line");
  },
  { link: "#view=solution", urls: [PLAY] },
);

onPage(
  "format 1 of the stored code and progress opens",
  async (user, page) => {
    await page.evaluate(() => {
      localStorage["dungeon-game/1/drafts"] = '{"turns JavaScript ":"// mine"}';
      localStorage["dungeon-game/1/solution language"] = '"JavaScript"';
      localStorage["dungeon-game/1/lessons done"] = '["the-memo"]';
    });
    await user.open("view=solution&problem=turns");
    await user.says("// mine", ".cm-line");
    await user.press("Course");
    await user.says("4. Recursion", ".done");
  },
  { urls: [DISK] },
);
