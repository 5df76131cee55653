// Draws the pictures of the README and the course, from the real page.
// Usage: node .ci/pictures.js [FOLDER]

import { mkdirSync } from "node:fs";
import { basename, join } from "node:path";
import { REPOSITORY, launch, site } from "./browser/tools.js";

const folder = process.argv[2] ?? join(REPOSITORY, "docs/pictures");
mkdirSync(folder, { recursive: true });
const [browser, host] = [await launch(), await site()];
const page = await browser.newPage();
const settle = () => page.evaluate(() => new Promise((done) => setTimeout(done, 200)));

/** @param {string} link */
async function open(link) {
  await page.goto(`${host.url}#${link}`);
  await page.waitForSelector(".view");
  await settle();
}

/** The box round what a figure draws, without its controls and its empty space. */
function inkOf(/** @type {Element} */ figure) {
  figure.closest("details")?.setAttribute("open", "");
  figure.scrollIntoView({ block: "center" });
  const parts =
    ".stage :is(.in-sight, .ledger, .tallies, .slots li, .scrolls li, .lists p, .cells .cell, .cells [role$=header]), .key li";
  const boxes = [...figure.querySelectorAll(`${parts}, .stage h3`)]
    .filter((it) => it.checkVisibility() && !it.closest(".walk"))
    .map((it) => (it.matches("h3, p") ? textOf(it) : it.getBoundingClientRect()));
  /** @param {Element} heading */
  function textOf(heading) {
    const range = new Range();
    range.selectNodeContents(heading);
    return range.getBoundingClientRect();
  }
  const [x, y] = [
    Math.min(...boxes.map((it) => it.left)) - 8,
    Math.min(...boxes.map((it) => it.top)) - 4,
  ];
  const [right, bottom] = [
    Math.max(...boxes.map((it) => it.right)),
    Math.max(...boxes.map((it) => it.bottom)),
  ];
  return { x, y, width: right - x + 8, height: bottom - y + 4 };
}

await open("view=course");
for (const link of await page.$$eval(".lessons a", (all) => all.map((it) => it.hash.slice(1)))) {
  await open(link);
  for (const figure of await page.$$("[data-picture]")) {
    const name = basename(await figure.evaluate((it) => it.getAttribute("data-picture") ?? ""));
    await figure.evaluate(inkOf);
    await settle();
    await page.screenshot({ path: join(folder, name), clip: await figure.evaluate(inkOf) });
  }
}

// A solution that reads the wrong neighbour.
const MISTAKEN = `class Solution:
    def calculateMinimumHP(self, dungeon):
        rows, cols = len(dungeon), len(dungeon[0])
        need = [[inf] * (cols + 1) for _ in range(rows + 1)]
        need[rows][cols - 1] = 1
        for r in reversed(range(rows)):
            for c in reversed(range(cols)):
                best = min(need[r + 1][c], need[r + 1][c + 1])
                need[r][c] = max(1, best - dungeon[r][c])
        return need[0][0]
`;
await page.evaluate((code) => {
  localStorage["dungeon-game/1/drafts"] = JSON.stringify({ "classic Python ": code });
}, MISTAKEN);
await open("view=solution");
await page.click(".toggle");
await page.waitForSelector(".blamed", { timeout: 60_000 });
await settle();
await page.screenshot({ path: join(folder, "page.png") });

await browser.close();
host.stop();
