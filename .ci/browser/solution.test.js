// The view "Your solution".

import assert from "node:assert/strict";
import { mkdirSync, mkdtempSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { DISK, PLAY, SITE, host, onPage } from "./harness.js";
import { REPOSITORY, scratch } from "./tools.js";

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

const RIGHT = `function calculateMinimumHP(d) {
  const need = [...d[0].map(() => Infinity), Infinity].with(-2, 1);
  for (const row of d.reverse())
    for (let c = row.length - 1; c >= 0; c--)
      need[c] = Math.max(1, Math.min(need[c], need[c + 1]) - row[c]);
  return need[0];
}`;

/** Presses a button, and gives the path of the file that the browser then saves. */
async function download(user, page, label) {
  const downloadPath = mkdtempSync(join(scratch, "download-"));
  const session = await page.browser().target().createCDPSession();
  const wishes = { behavior: "allow", downloadPath, eventsEnabled: true };
  await session.send("Browser.setDownloadBehavior", wishes);
  const saved = new Promise((done) =>
    session.on("Browser.downloadProgress", ({ state }) => state === "completed" && done()),
  );
  await user.press(label);
  await saved;
  await session.detach();
  return join(downloadPath, readdirSync(downloadPath)[0]);
}

async function upload(user, page, name, content, outcome) {
  writeFileSync(join(scratch, name), content);
  await (await page.$("[type=file]")).uploadFile(join(scratch, name));
  await user.says(outcome, ".files");
}

onPage(
  "an exercise is solved, handed in, come back to, and carried to another browser",
  async (user, page) => {
    await user.click('.quiz [data-room="1,3"]');
    await user.keys("3", "Enter");
    await user.press("Write it, and check it");
    await user.press("JavaScript");
    await user.says("columns.js", '[aria-label="File"]');
    await paste(user, page, RIGHT);
    await page.click(".controls > .toggle", { count: 2 });
    await user.says("Accepted", ".headline", LONG);
    const file = await download(user, page, "Download");
    assert.deepEqual([basename(file), readFileSync(file, "utf8")], ["columns.js", RIGHT]);
    const work = readFileSync(await download(user, page, "Download all my work"));

    async function comeBack() {
      await page.evaluate(() => sessionStorage.clear());
      await user.open("view=course");
      await user.reload();
      await user.says("5. The table (1 solved)", ".lessons a");
      await user.press("Your solution");
      await user.says("d.reverse()", ".cm-line");
      await user.says("Exercise 5.5.", ".task");
      await user.press("Back to the lesson");
      await user.says("Write it, and check it ✓ done", "article p");
      assert.deepEqual(await user.texts(".quiz .text"), ["3"]);
    }
    await comeBack();

    await page.evaluate(() => localStorage.clear());
    await user.open("view=solution&file=columns.py");
    await upload(user, page, "old.js", Buffer.from("\ufeff// café\r\n", "utf16le"), "is open");
    await upload(user, page, "cut.json", work.subarray(0, 99), "not opened: it is damaged");
    await upload(user, page, "Main.java", "class Main {}", "only files that end in .py");
    for (const name of ["a.json", "b.json"])
      await upload(user, page, name, work, `${name} is open`);
    const files = ["my solution", "columns.js", "columns.js, set aside 1"];
    assert.deepEqual(await user.texts('[aria-label="File"] option'), files);
    await user.select("File", "columns.py, set aside 1");
    await user.says("// café", ".cm-line");
    await comeBack();
  },
  { link: "#view=course&lesson=5", only: "chromium" },
);

onPage(
  "format 1 of the file of work opens",
  async (user, page) => {
    const work = `{"format": "dungeon-game work", "version": 1, "code": {"turns Python ": "# mine"},
      "accepted": ["turns"], "lessons": ["the-memo"], "last": {"problem": "turns", "file": ""},
      "quizzes": {}}`;
    await upload(user, page, "2.json", work.replace("1", "2"), "made by a newer page");
    await upload(user, page, "1.json", work, "is open");
    await user.says("4. Recursion", ".done");
    await user.says("(1 solved)", ".lessons a");
    await user.press("Go on with your code");
    await user.says("# mine", ".cm-line");
  },
  { link: "#view=course", only: "chromium" },
);

onPage(
  "a copy of Python that is cut short says so, and works once it is whole",
  async (user, page) => {
    const path = join(host.folder, "pyodide/pyodide.asm.wasm");
    const whole = readFileSync(path);
    writeFileSync(path, whole.subarray(0, 5e6));
    await check(user, /may be damaged or cut short.*CompileError/).finally(() =>
      writeFileSync(path, whole),
    );
    await paste(user, page, "input()\nprint(max(1, 1 - int(input().split()[0])))");
    await check(user, "Wrong answer");
    await user.says("It was run as a program", ".report");
  },
  { link: "#view=solution", urls: [SITE], only: "chromium" },
);

onPage(
  "in a course platform's frame, links, the quiz and a check work, and the work can be taken out",
  async (_, page) => {
    const srcdoc = await (await fetch(SITE)).text();
    mkdirSync(join(host.folder, "platform"));
    const platform = '<iframe sandbox="allow-scripts" width="1200" height="680"></iframe>';
    writeFileSync(join(host.folder, "platform/index.html"), platform);
    await page.goto(`${SITE}platform/`);
    await page.$eval("iframe", (it, srcdoc) => (it.srcdoc = srcdoc), srcdoc);
    const frame = await page.waitForFrame((it) => it.url() === "about:srcdoc");
    const click = (selector) => frame.locator(selector).setTimeout(LONG).click();
    const shows = (text) => frame.waitForSelector(`::-p-text(${text})`, { timeout: LONG });
    await click(".lessons ::-p-text(5. The table)");
    await shows("will not store your code");
    await click('.quiz [data-room="1,3"]');
    await frame.type(".quiz input", "3\n");
    await shows("✓ Right");
    await click("::-p-text(Write it, and check it)");
    await click("[data-key=JavaScript]");
    await click(".controls > .toggle");
    await shows("Wrong answer");
    await click("::-p-text(Download all my work)");
    assert.match(await frame.$eval(".files .copy", (it) => it.textContent), /"1,3": "first"/);
  },
  { urls: [SITE], only: "chromium", allowed: /Download is disallowed|404/ },
);

onPage(
  "on a phone, an exercise opens on its code, a replay stays put, and Stop keeps the verdict",
  async (user, page) => {
    await page.setViewport({ width: 390, height: 750 });
    const isInSight = async (selector) =>
      (await page.waitForSelector(selector)).isIntersectingViewport({ threshold: 0.99 });
    await user.press("Write it, and check it");
    assert.ok(await isInSight(".code"));
    await user.press("JavaScript");
    await paste(user, page, RIGHT.replace("max(1,", "max(0,"));
    await check(user, "Wrong answer");
    await page.$eval(".replay", (it) => it.scrollIntoView());
    await user.press("← Back");
    assert.ok((await isInSight(".replay .controls")) && (await isInSight(".own-table")));

    await page.evaluate(() => {
      const toggle = document.querySelector(".controls > .toggle");
      const report = document.querySelector(".report");
      toggle.click();
      const stop = () =>
        report.querySelector(".headline") && toggle.textContent === "Stop" && toggle.click();
      new MutationObserver(stop).observe(report, { childList: true, subtree: true });
    });
    await user.says("The check was stopped", ".report", LONG);
    await user.says("Wrong answer", ".headline");

    await user.open("view=greedy");
    await user.press("Challenge: break it yourself");
    assert.ok(await isInSight(".fields input"));
  },
  { link: "#view=course&lesson=5", only: "chromium" },
);
