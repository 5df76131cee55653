// What is being talked about is in sight, no number is cut, and the page is accessible.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { DISK, PITFALLS, PLAY, STRATEGIES, onPage } from "./harness.js";
import { layoutFaults } from "./sight.js";
import { dungeon } from "./tools.js";

const generated = (rows, cols, ...more) =>
  dungeon("generate", `--rows=${rows}`, `--cols=${cols}`, ...more);
const RUNS = [...STRATEGIES, ...PITFALLS, "side-by-side", `side-by-side&with=${STRATEGIES}`];

for (const [name, rooms] of Object.entries({
  "one room": "[[5]]",
  "3 x 3 of ten digits": JSON.stringify(Array(3).fill(Array(3).fill(-(2 ** 31)))),
  "10 x 10": generated(10, 10),
  "20 x 20 of one digit": generated(20, 20, "--min=-9", "--max=4"),
  "2 x 40": generated(2, 40, "--family=deadly"),
  "40 x 40 of ten digits": generated(40, 40, "--family=extreme"),
})) {
  onPage(
    `at 1280 x 720, every view of ${name} is in sight and whole`,
    async (user, page) => {
      const faults = [];
      const look = async (where) =>
        faults.push(...(await page.evaluate(layoutFaults)).map((it) => `${where}: ${it}`));
      for (const view of RUNS) {
        await user.open(`view=${view}&on=yours&dungeon=${rooms}`);
        await look(view);
        const [length] = await page.$$eval("[type=range]", (all) => all.map((it) => it.max));
        for (const share of length ? [1, 0.03, 0.62] : []) {
          await user.step(Math.ceil(length * share));
          await look(`${view} at ${share}`);
        }
      }
      await user.press("Change the dungeon");
      await user.press("Quiz");
      await look("quiz");
      await user.press("The problem");
      await user.type(".walk input", "100000000000");
      await user.press("Right →");
      await look("walk");
      await user.press("Show the best route");
      await look("best route");
      assert.equal(faults.slice(0, 12).join("\n"), "");
    },
    // Firefox is slower to drive, so it gets the hardest size only.
    { urls: [DISK], only: name.startsWith("40 x 40") ? undefined : "chromium" },
  );
}

onPage(
  "at 1280 x 720, every counterexample is in sight and whole",
  async (user, page) => {
    for (const view of [...PITFALLS, "wavefront&on=example"]) {
      await user.open(`view=${view}`);
      assert.deepEqual(await page.evaluate(layoutFaults), [], view);
    }
  },
  { urls: [PLAY] },
);

onPage("at 1280 x 720, a small picture has all of its rooms in sight", async (user, page) => {
  const count = async (selector) => (await page.$$(selector)).length;
  const rooms = generated(6, 8, "--min=-9", "--max=9");
  await user.open(`view=side-by-side&with=memo,table,rolling,frontier&dungeon=${rooms}`);
  await user.step(999);
  assert.equal(await count(".cell"), 4 * 48);
  await user.open(`view=quiz&dungeon=${generated(20, 20)}`);
  assert.equal(await count('[data-room="19,19"]'), 1);

  await user.press("Change the dungeon");
  for (const view of ["greedy", "max-sum", "forward-dp", "mixed-routes"]) {
    await user.open(`view=${view}&on=yours`);
    assert.equal(await count(".cell"), 9 * (await count(".board")), view);
  }
  await user.open("view=memo");
  await user.step(999);
  assert.equal(await count(".tree rect"), 13);
});

const AXE = readFileSync(new URL(import.meta.resolve("axe-core/axe.min.js")), "utf8");
for (const [value, width] of [
  ["light", 1280],
  ["dark", 380],
]) {
  onPage(
    `${value} at ${width} px is accessible and does not overflow`,
    async (user, page) => {
      await page.setViewport({ width, height: 800 });
      await page.emulateMediaFeatures([{ name: "prefers-color-scheme", value }]);
      await user.press("Change the dungeon");
      await page.evaluate(AXE);
      for (const view of [
        "course&lesson=5",
        "solution",
        "problem",
        "quiz",
        "side-by-side",
        ...STRATEGIES,
        "greedy",
        "low-ceiling",
      ]) {
        await user.open(`view=${view}`);
        if (await page.$("[type=range]")) await user.step(999);
        const { violations } = await page.evaluate(() => window.axe.run());
        assert.deepEqual(
          violations.map(({ id, nodes }) => `${view}: ${id}: ${nodes[0].html}`),
          [],
        );
        assert.ok(
          await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth),
          view,
        );
      }
    },
    { urls: [PLAY], only: "chromium" },
  );
}
