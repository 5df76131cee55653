// The view that measures the strategies and the user's own solution.

import assert from "node:assert/strict";
import { onPage } from "./harness.js";
import { dungeon } from "./tools.js";

const ROLLING = `function calculateMinimumHP(d) {
  const need = Array(d[0].length + 1).fill(Infinity);
  need[d[0].length - 1] = 1;
  for (let r = d.length - 1; r >= 0; r--)
    for (let c = d[0].length - 1; c >= 0; c--)
      need[c] = Math.max(1, Math.min(need[c], need[c + 1]) - d[r][c]);
  return need[0];
}`;
const EVERY_ROUTE = `function calculateMinimumHP(d, r = 0, c = 0) {
  if (r >= d.length || c >= d[0].length) return Infinity;
  const next = Math.min(calculateMinimumHP(d, r + 1, c), calculateMinimumHP(d, r, c + 1));
  return Math.max(1, (next === Infinity ? 1 : next) - d[r][c]);
}`;

const counts = async (page) =>
  Object.fromEntries(
    await page.$$eval(".results > :first-child tr:not(:first-child)", (rows) =>
      rows.map((row) => [...row.cells].map((it) => it.textContent)).map(([a, ...b]) => [a, b]),
    ),
  );

async function runWith(user, page, code, ending) {
  const drafts = JSON.stringify({ "classic JavaScript ": code });
  await page.evaluate((it) => localStorage.setItem("dungeon-game/1/drafts", it), drafts);
  await user.reload();
  await user.select("Your solution", "my solution (JavaScript)");
  await user.press("Run");
  await user.says(ending, ".compare [role=status]", 60_000);
}

onPage(
  "Compare counts as the command does, with the user's solution among the strategies",
  async (user, page) => {
    await runWith(user, page, ROLLING, "Done. A strategy is left out");
    const rooms = dungeon("generate", "--rows=25", "--cols=25", "--family=deadly", "--seed=0");
    const { results } = JSON.parse(
      dungeon("compare", rooms, "--strategies=binary-search", "--json"),
    );
    const shown = await counts(page);
    assert.equal(shown["binary-search"][1], results[0].rooms_evaluated.toLocaleString("en"));
    assert.deepEqual(shown["brute-force"], ["630", "–"]);
    assert.deepEqual(shown.yours, ["25", "625"]);
    await user.says("binary-search", ".results > :last-child svg text");

    await runWith(user, page, ROLLING.replace("need[0];", "0;"), "At 5 × 5 it gave a wrong answer");
    assert.equal((await counts(page)).yours, undefined);
  },
  { link: "#view=compare&with=brute-force,binary-search&sizes=5,25" },
);

onPage(
  "Compare keeps the figures of a solution that runs out of time, and can be stopped",
  async (user, page) => {
    await user.press("Measure it");
    await user.press("5");
    assert.match(await user.link(), /family=deadly&sizes=5,50,100,200/);
    await runWith(user, page, EVERY_ROUTE, "At 50 × 50 it ran out of time");
    assert.deepEqual((await counts(page)).yours, ["251", "–", "–", "–"]);
    await user.press("Run");
    await user.press("Stop");
    await user.says("Stopped.", ".compare [role=status]");
  },
  { link: "#view=course&lesson=7", only: "chromium" },
);
