// Measures how long an edit of a 40 x 40 dungeon takes to show, in each view.
// Usage: node .ci/edit-time.js [chromium|firefox]

import { dungeon, launch, written } from "./browser/tools.js";

const { strategies, pitfalls } = JSON.parse(dungeon("list", "--json"));
const names = [...strategies, ...pitfalls].map(({ name }) => name);
const rooms = dungeon("generate", "--rows=40", "--cols=40", "--family=deadly");

/** The times from a key in a room's field to the end of the next frame's work, at a run's last step. */
async function times() {
  const frame = () => new Promise((done) => requestAnimationFrame(done));
  /** @type {(selector: string, value: number) => void} */
  const enter = (selector, value) => {
    const input = document.querySelector(/** @type {"input"} */ (selector));
    if (input) input.value = String(value);
    input?.dispatchEvent(new Event("input"));
  };
  await frame();
  enter("[type=range]", 1e6);
  const all = [];
  document.querySelector(/** @type {"input"} */ (".fields input"))?.focus();
  for (let edit = 1; edit <= 21; edit++) {
    await new Promise((done) => setTimeout(done, 60));
    await frame();
    const start = performance.now();
    enter(".fields input", -edit);
    await new Promise((done) => setTimeout(done));
    all.push(performance.now() - start);
  }
  return all.sort((a, b) => a - b);
}

const browser = await launch(process.argv[2]);
const [page, url] = [await browser.newPage(), written("explain", rooms)];
await page.goto(url);
await page.locator(".edit").click();
for (const view of ["problem", "quiz", "side-by-side", ...names]) {
  await page.goto(`${url}#view=${view}&on=yours`);
  const all = await page.evaluate(times);
  console.log(`${view.padEnd(16)} median ${all[10].toFixed(0)} ms, worst ${all[20].toFixed(0)} ms`);
}
await browser.close();
