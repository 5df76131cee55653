// Editing, Back and Reload never lose work, and the keyboard does what it should.

import assert from "node:assert/strict";
import { DISK, PLAY, field, onPage } from "./harness.js";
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
  await user.says("choose in the format menu", "#paste-problem");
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
