// Draws the pictures of the README and the course, by opening real pages at chosen steps.
// Usage: node .ci/pictures.js [FOLDER]

import { join } from "node:path";
import { CLASSIC, dungeon, launch, written } from "./browser.js";

const FORWARD = "[[0,-1,2,-2],[0,0,0,-2]]";
const WIDE = dungeon("generate", "--rows=8", "--cols=12", "--min=-9", "--max=4");
const SQUEEZED = dungeon("generate", "--rows=8", "--cols=8", "--min=-9", "--max=7", "--seed=1");

/** @type {[name: string, explain: string[], step: number | null, part: string][]} */
const PICTURES = [
  ["page", [CLASSIC, "--strategy", "memo"], 17, ""],
  ["routes", [CLASSIC, "--strategy", "brute-force"], 6, ".drawing"],
  ["forward-dp", ["--pitfall", "forward-dp"], null, ".versus"],
  ["recurrence", [CLASSIC, "--strategy", "table"], 5, ".board table"],
  ["memo", [CLASSIC, "--strategy", "memo"], 23, ".drawing"],
  ["table", [CLASSIC, "--strategy", "table"], 9, ".board table"],
  ["rolling", [CLASSIC, "--strategy", "rolling"], 8, ".drawing"],
  ["binary-search", [CLASSIC, "--strategy", "binary-search"], 52, ".drawing"],
  ["frontier", [FORWARD, "--strategy", "frontier"], 12, ".drawing"],
  ["wavefront", [WIDE, "--strategy", "wavefront"], 11, ".board table"],
  ["squeeze", [SQUEEZED, "--strategy", "squeeze"], 999, ".drawing"],
  ["shield", ["[[-2,-3,3],[0,-10,1],[10,30,-5]]", "--strategy", "table"], 9, ".board table"],
  ["no-clamp", ["[[-4,-1],[9,-2]]", "--pitfall", "no-clamp"], 4, ".versus"],
];

const folder = process.argv[2] ?? join(import.meta.dirname, "../docs/pictures");
const browser = await launch();
const page = await browser.newPage({
  viewport: { width: 1280, height: 900 },
  reducedMotion: "reduce",
});
for (const [name, explain, step, part] of PICTURES) {
  await page.goto(written("explain", ...explain));
  const scrubber = page.getByRole("slider");
  if (step !== null)
    await scrubber.fill(String(Math.min(step, Number(await scrubber.getAttribute("max")))));
  if (part)
    await page.addStyleTag({
      content: ".versus { width: fit-content } .drawing, .versus { padding: 8px }",
    });
  await (part ? page.locator(part) : page).screenshot({ path: join(folder, `${name}.png`) });
}
await browser.close();
