// Editing, Back and Reload never lose work, and the keyboard does what it should.

import assert from "node:assert/strict";
import { DISK, PLAY, field, onPage, room } from "./harness.js";
import { dungeon } from "./tools.js";

/** History and storage are what differ between a file and a server. */
const BOTH = { urls: [DISK, PLAY] };
const EDIT = "Change the dungeon";
const [ROWS, EXAMPLE] = ["#editor [type=number]", '[aria-label="Example"]'];
const square = (side) =>
  dungeon("generate", `--rows=${side}`, `--cols=${side}`, "--min=-9", "--max=9");
const linked = async (user) => JSON.parse(new URLSearchParams(await user.link()).get("dungeon"));

onPage(
  "Back undoes a view, Random, an example, a size and a room",
  async (user) => {
    await user.press(EDIT);
    const shown = async () => [
      await user.texts("h2"),
      await user.texts(".room"),
      await user.value(ROWS),
    ];
    const before = [];
    for (const change of [
      () => user.press("Quiz"),
      () => user.press("Random"),
      () => user.select("Example", "A long way round"),
      () => user.type(ROWS, "2"),
      () => user.type(field("0,1"), "-250"),
    ]) {
      before.push(await shown());
      await change();
      assert.notDeepEqual(await shown(), before.at(-1));
    }
    while (before.length) {
      await user.back();
      assert.deepEqual(await shown(), before.pop());
    }
  },
  BOTH,
);

onPage(
  "the health, the walk, the answer, the step and the paste box are kept",
  async (user) => {
    await user.press(EDIT);
    await user.type("#editor textarea", "[[1,");
    await user.type(".walk input", "40");
    await user.press("Right →");
    await user.type(field("0,1"), "-4");
    await user.press("Strategies");
    await user.step(4);
    await user.reload();
    await user.says("Step 4 of 9", ".place");
    assert.equal(await user.value("#editor textarea"), "[[1,");
    await user.press("The problem");
    await user.says("He is in room (0,1) with 34 health");
    await user.press("Show the best route");
    await user.type(field("0,0"), "-20");
    await user.says("The least health is 26");
  },
  BOTH,
);

onPage("a blank room counts as 0, says so, and holds nothing else up", async (user) => {
  await user.press("Show the best route");
  await user.press(EDIT);
  await user.type(field("0,0"), "");
  await user.type(field("2,2"), "-9");
  await user.says("The least health is 6");
  await user.type(ROWS, "4");
  await user.reload();
  await user.says("Room (0,0) counts as 0", ".problem");
  assert.deepEqual([await user.value(field("0,0")), await user.value(field("2,2"))], ["", "-9"]);
  await user.type(field("0,0"), "2147483648");
  await user.says("Room (0,0) counts as 0", ".problem");
});

onPage(
  "an edit does what it seems to do",
  async (user, page) => {
    await user.open("dungeon=[[0,1]]");
    await user.press(EDIT);
    for (const [view, room] of [
      ["Quiz", -2],
      ["Strategies", -3],
    ]) {
      await user.press(view);
      await user.click(field("0,0"));
      await page.keyboard.type(String(room));
      assert.deepEqual(await linked(user), [[room, 1]]);
    }
    await user.back();
    await user.says("Strategies", '[aria-current="true"]');

    await user.type("#editor textarea", "[[1]] [[2]]");
    await user.press("Read it");
    await user.says("This is the first", "#paste-problem");
    await user.press("Pitfalls");
    await user.select("Example", "The classic");
    await user.says("your dungeon", '[aria-pressed="true"]');
    assert.deepEqual(await user.texts("#paste-problem"), [""]);

    await user.open(`view=brute-force&dungeon=${square(20)}`);
    await user.says(/Its top-left \d+ × \d+ would fit/);
  },
  { only: "chromium" },
);

onPage("a size is typed without loss, and the next click counts", async (user, page) => {
  await user.open(`dungeon=${square(9)}`);
  await user.press(EDIT);
  await user.type(ROWS, "10");
  await user.keys("Tab");
  await page.keyboard.type("10");
  await user.press("Show the best route");
  await user.says("The least health is");
  const grown = [...JSON.parse(square(9)), Array(9).fill(0)].map((row) => [...row, 0]);
  assert.deepEqual(await linked(user), grown);
  await user.type(ROWS, "50");
  await user.says("It is still 10 × 10", ".problem");
  assert.deepEqual(await linked(user), grown);
});

onPage("the menus describe this dungeon and this text only", async (user) => {
  await user.press(EDIT);
  assert.equal(await user.value(EXAMPLE), "The classic");
  await user.type(field("0,0"), "1");
  assert.equal(await user.value(EXAMPLE), "Examples…");

  await user.type("#editor textarea", "1,2\n-3,4");
  await user.click("#editor [type=checkbox]");
  await user.press("Read it");
  assert.deepEqual(await linked(user), [[-3, 4]]);
  await user.type("#editor textarea", "5,-6\n7,8");
  await user.press("Read it");
  assert.equal((await linked(user)).length, 2);
});

onPage("bad input is kept, explained, and stays text", async (user) => {
  await user.open("dungeon=[[1,<i>]]");
  await user.says("The link’s dungeon cannot be read: line 1, column 5: `<i>`", ".problem");
  await user.type("#editor textarea", "[[1,<b>x</b>]]");
  await user.press("Read it");
  await user.says("line 1, column 5: `<b>x</b>` is not a number", "#paste-problem");
  assert.equal(await user.value("#editor textarea"), "[[1,<b>x</b>]]");
  await user.type("#editor textarea", "1 1 5");
  await user.press("Read it");
  await user.says("more than one way", "#paste-problem");
  await user.select("Format", "sized");
  await user.press("Read it");
  assert.deepEqual(await linked(user), [[5]]);
});

onPage("a grid is one Tab stop, with arrows inside it", async (user, page) => {
  await user.open(`view=quiz&dungeon=${square(20)}`);
  await user.press(EDIT);
  const focused = () => page.evaluate(() => document.activeElement.getAttribute("aria-label"));
  const stops = [];
  while (stops.length < 14) stops.push((await user.keys("Tab"), await focused()));
  assert.deepEqual(
    stops.filter((it) => /Room|table/.test(it)),
    ["Room (0,0)", "The table of needs"],
  );

  await page.focus(field("0,0"));
  await user.keys(...Array(15).fill("ArrowDown"), "ArrowRight");
  assert.equal(await focused(), "Room (15,1)");
  await page.keyboard.type("-1234567");
  assert.equal((await linked(user))[15][1], -1234567);

  await page.focus(".board");
  await user.keys("End", "ArrowLeft", "Enter");
  await user.says("Room (19,18) leads to (19,19)");
});

onPage("arrows act where the focus is, and Space plays after any click", async (user, page) => {
  await user.press("Strategies");
  await user.press(EDIT);
  for (const other of [".board", ".listing", field("0,0"), "[data-key=memo]"]) {
    await page.focus(other);
    await user.keys("ArrowRight");
    await user.says("Step 0 of", ".place");
  }
  for (const clicked of [
    "[data-key=memo]",
    ".controls button:nth-child(3)",
    ".board",
    "[data-key=Python]",
  ]) {
    await user.click(`main ${clicked}`);
    await user.keys("Space");
    await user.says("Pause", ".toggle");
    await user.keys("Space");
    await user.says("Play", ".toggle");
  }
});

const [CODE, FILES] = [".cm-content", '[aria-label="File"] option'];
const SOLUTION = { link: "#view=solution" };

async function write(user, page, code) {
  await page.waitForSelector(CODE);
  await user.type(CODE, code);
}

async function opens(user, file, code) {
  await user.select("File", file);
  await user.says(code, ".cm-line");
}

onPage(
  "every version that is set aside stays within reach, and Start again can be undone",
  async (user, page) => {
    for (const code of ["first", "second"]) {
      await write(user, page, code);
      await user.press("Start again");
      await user.press("Start again");
      await user.says("class Solution", ".cm-line");
    }
    await user.reload();
    await user.press("Undo");
    await user.says("second", ".cm-line");

    await user.open("view=solution&file=columns.py");
    await write(user, page, "exercise");
    await user.press("Start again");
    await opens(user, "my solution, set aside 1", "first");
    await user.press("Bring it back");
    assert.equal(await user.value('[aria-label="File"]'), "my solution");
    await user.says("first", ".cm-line");
    await opens(user, "my solution, set aside 2", "second");
    await opens(user, "columns.py, set aside 1", "exercise");
    assert.equal((await user.texts(FILES)).length, 3);
  },
  SOLUTION,
);

onPage(
  "a version that is set aside keeps its language",
  async (user, page) => {
    await user.press("JavaScript");
    await user.open("view=solution&file=broken/a.py");
    await write(user, page, "mine_in_python");
    await user.press("Start again");
    await opens(user, "broken/a.py, set aside 1", "mine_in_python");
    await user.press("JavaScript");
    await user.says("function", ".cm-line");
    await user.back();
    await user.says("mine_in_python", ".cm-line");
    await user.says("Python", '.chips [aria-pressed="true"]');
  },
  SOLUTION,
);

onPage(
  "code that the first release set aside opens, and is never written over",
  async (user, page) => {
    await page.evaluate(() => {
      localStorage["dungeon-game/1/drafts"] =
        '{"classic Python before starting again":"older","classic Python ":"newer"}';
    });
    await user.open("view=solution");
    await user.press("Start again");
    await opens(user, "before starting again", "older");
    await opens(user, "my solution, set aside 1", "newer");
  },
);

onPage(
  "a warning that code is not stored stays for as long as it is true",
  async (user, page) => {
    await page.evaluate(() => {
      window.realSetItem = Storage.prototype.setItem;
      Storage.prototype.setItem = () => {
        throw new DOMException("It is full", "QuotaExceededError");
      };
    });
    await write(user, page, "unsaved");
    for (const next of [
      ["Quiz", "Your solution"],
      ["JavaScript", "Python"],
      ["Start again"],
      ["Undo"],
    ]) {
      for (const name of next) await user.press(name);
      await user.says("will not store your code", ".hint");
    }
    await user.says("unsaved", ".cm-line");
    await page.evaluate(() => void (Storage.prototype.setItem = window.realSetItem));
    await write(user, page, "saved");
    await user.says("Your code stays in this browser", ".hint");
  },
  SOLUTION,
);

onPage("a double tap keeps the quiz's score, and Start again can be undone", async (user, page) => {
  for (const [width, height, last] of [
    [1280, 720, -5],
    [390, 844, -9],
  ]) {
    await page.setViewport({ width, height });
    await user.open(`view=quiz&dungeon=[[99,${last}]]`);
    for (const [at, need] of [
      ["0,1", 1 - last],
      ["0,0", 1],
    ]) {
      await user.click(room(at));
      await page.keyboard.type(String(need));
      const check = await page.$(".walk .primary");
      await check.scrollIntoView();
      const { x, y } = await check.clickablePoint();
      await page.mouse.click(x, y);
      await user.settle();
      await page.mouse.click(x, y);
    }
    await user.says("2 right first time");
    await user.press("Start again");
    await user.press("Start again");
    await user.says("Pick a room");
    await user.reload();
    await user.press("Undo");
    await user.says("2 right first time");
  }
});
