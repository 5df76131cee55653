// The engine in the page and the native build take the same steps.

import assert from "node:assert/strict";
import { DISK, PITFALLS, STRATEGIES, onPage } from "./harness.js";
import { CLASSIC, dungeon } from "./tools.js";

async function recordInPage(name, rooms) {
  const run = (await import("#engine")).record(name, rooms);
  const moments = Array.from({ length: run.length }, (_, index) => run.after(index + 1));
  return JSON.stringify({
    health: run.health,
    steps: moments.map(({ event, text, work }) => ({ ...event, text, work })),
  });
}

onPage(
  "the engine's steps are the native build's",
  async (_, page) => {
    const made = (family, seed) =>
      dungeon("generate", "--rows=9", "--cols=13", `--family=${family}`, `--seed=${seed}`);
    // The wavefront has lanes of 32 bits on the second, and of 64 on the third.
    for (const rooms of [CLASSIC, made("hostile", 1), made("extreme", 2)]) {
      for (const name of [...STRATEGIES, ...PITFALLS]) {
        if (name === "brute-force" && rooms !== CLASSIC) continue;
        const flag = PITFALLS.includes(name) ? "--pitfall" : "--strategy";
        const { claimed, health, steps } = JSON.parse(
          dungeon("explain", rooms, flag, name, "--json"),
        );
        for (const step of steps) (delete step.file, delete step.line);
        const inPage = JSON.parse(await page.evaluate(recordInPage, name, JSON.parse(rooms)));
        assert.deepEqual(inPage, { health: claimed ?? health, steps }, name);
      }
    }
  },
  { urls: [DISK], only: "chromium" },
);
