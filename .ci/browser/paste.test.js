// A paste that leaves a doubt shows its readings, and one click chooses.

import assert from "node:assert/strict";
import { onPage } from "./harness.js";

const [TEXT, READING] = ["#editor textarea", ".readings button"];
const linked = async (user) => JSON.parse(new URLSearchParams(await user.link()).get("dungeon"));

async function paste(user, text) {
  await user.type(TEXT, text);
  await user.press("Read it");
}

onPage("the readings stand side by side, and a click loads one", async (user, page) => {
  await user.press("Change the dungeon");
  const before = await user.link();
  await paste(user, "0,1,2\n-4,-6,5\n-9,-12,2");
  await user.says("this line may be a header", "#paste-problem");
  assert.equal(await user.link(), before);
  assert.deepEqual(await user.texts(`${READING} b`), ["3 × 3 ", "2 × 3 "]);
  const tops = await page.$$eval(READING, (all) => all.map((it) => it.offsetTop));
  assert.equal(tops[0], tops[1]);

  await user.click(`${READING}:last-child`);
  assert.equal(JSON.stringify(await linked(user)), "[[-4,-6,5],[-9,-12,2]]");
  assert.deepEqual(await user.texts(READING), []);
  assert.equal(await page.evaluate(() => document.activeElement.textContent), "Read it");
});

onPage("readings go when their text changes, and say what they leave out", async (user) => {
  await user.press("Change the dungeon");
  await paste(user, "-np.array([[1,2]])");
  assert.equal((await user.texts(READING)).length, 1);
  await user.type(TEXT, "-1 -2\n# next\n-3 -4");
  assert.deepEqual(await user.texts(READING), []);
  await user.press("Read it");
  await user.click(`${READING}:last-child`);
  await user.says("The text holds 2 dungeons", "#paste-problem");
  assert.deepEqual(await linked(user), [[-1, -2]]);
});
