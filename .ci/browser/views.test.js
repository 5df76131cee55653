// The exported page and the playground, in real Chromium.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { CLASSIC, dungeon, launch, playground, written } from "./browser.js";

const AXE = readFileSync(new URL(import.meta.resolve("axe-core/axe.min.js")), "utf8");
const { strategies, pitfalls } = JSON.parse(dungeon("list", "--json"));
const VIEWS = [
  "problem",
  "side-by-side",
  "quiz",
  ...[...strategies, ...pitfalls].map(({ name }) => name),
];
const exported = written("explain", CLASSIC);
const [browser, server] = [await launch(), await playground()];
after(async () => {
  server.stop();
  await browser.close();
});

/** A test on a page, which also fails on any console error or outside request. */
function onPage(title, url, body, options = {}) {
  test(title, async () => {
    const page = await browser.newPage(options);
    const faults = [];
    page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("request", (request) => {
      if (![url.split("#")[0], "data:"].some((start) => request.url().startsWith(start)))
        faults.push(request.url());
    });
    await page.goto(url);
    await body(page);
    assert.deepEqual(faults, []);
    await page.close();
  });
}

const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
const says = (page, text, where = ".told") =>
  page.locator(where, { hasText: text }).first().waitFor({ timeout: 10_000 });
const texts = (page, selector) => page.locator(selector).allTextContents();

async function open(page, view) {
  await page.evaluate(
    (view) =>
      new Promise((done) => {
        addEventListener("hashchange", done, { once: true });
        location.hash = `view=${view}&turn=${performance.now()}`;
      }),
    view,
  );
}

onPage("the knight dies or lives, and the best route is shown", exported, async (page) => {
  await press(page, "Down ↓");
  await says(page, "He dies in room (1,0), at −2");
  await page.getByLabel("Starting health").fill("7");
  await page.locator("h2").click();
  for (const key of ["Right", "Right", "Down", "Down"]) await page.keyboard.press(`Arrow${key}`);
  await says(page, "He is out with 1 health, and his lowest was 1. Nobody can do it with less.");
  await press(page, "Show the best route");
  await says(page, "The least health is 7");
});

onPage("every strategy steps to its answer with a hook's line lit", exported, async (page) => {
  await press(page, "Strategies");
  for (const { name } of strategies) {
    await press(page, name);
    await press(page, "Next →");
    assert.match(await page.locator(".source [aria-current]").textContent(), /probe\./);
    await page.keyboard.press("End");
    await says(page, name === "wavefront" ? "vector step" : "The answer is 7.");
  }
});

onPage("the pictures show what the trace holds", exported, async (page) => {
  await open(page, "table");
  await page.getByRole("slider").fill("5");
  assert.deepEqual(await texts(page, '[data-mark="write"] .text'), ["11"]);
  assert.deepEqual(await texts(page, '[data-mark="read"] .text'), ["5", "1"]);
  await press(page, "← Back");
  await says(page, "Step 4 of 9", ".place");
  await page.getByLabel("Speed").selectOption("100");
  await press(page, "Play");
  await says(page, "Step 9 of 9", ".place");

  await open(page, "rolling");
  await page.getByRole("slider").fill("5");
  assert.deepEqual(await texts(page, ".slots li"), ["1", "11", "5"]);
  await open(page, "memo");
  await page.keyboard.press("End");
  assert.deepEqual(await texts(page, ".tally b"), ["13", "4", "6"]);
  await open(page, "side-by-side");
  await page.keyboard.press("End");
  assert.deepEqual(await texts(page, ".tally b"), [
    "9",
    "9",
    "7",
    "9",
    "3",
    "7",
    "9",
    "9",
    "7",
    "42",
    "3",
    "7",
  ]);
});

onPage("the quiz gives a wrong answer its reason", exported, async (page) => {
  await press(page, "Quiz");
  const answer = async (room, value) => {
    await page.locator("button.cell").nth(room).click();
    await page.keyboard.type(`${value}\n`);
  };
  await page.locator("button.cell").first().click();
  await says(page, "Not yet");
  await answer(8, 6);
  await answer(7, -24);
  await says(page, "forgot the floor");
  await answer(7, 1);
  await answer(5, 7);
  await says(page, "instead of subtracting");
  await answer(5, 5);
  await answer(4, 15);
  await says(page, "dearer exit");
  await press(page, "Strategies");
  await press(page, "Quiz");
  assert.deepEqual((await texts(page, ".cell .text")).filter(Boolean), ["5", "1", "6"]);
});

onPage("the space bar plays straight after a choice", exported, async (page) => {
  await press(page, "Strategies");
  await press(page, "memo");
  await page.keyboard.press("Space");
  await says(page, "Pause", ".toggle");
});

onPage(
  "a dropped arrival stands beside its rival, and the dead stay dead",
  exported,
  async (page) => {
    await open(page, "forward-dp");
    assert.deepEqual(await texts(page, '[data-mark="write"] .text'), ["1/0\n✕2/+1"]);
    await open(page, "max-sum");
    const walked = await texts(page, ".versus section:nth-child(2) .text");
    assert.deepEqual(walked.filter(Boolean), ["♥1", "✕0"]);
  },
);

onPage(
  "on a small projector the lesson needs no scrolling",
  exported,
  async (page) => {
    for (const view of ["brute-force", "forward-dp", "quiz", "memo", "rolling", "side-by-side"]) {
      await open(page, view);
      await page.keyboard.press("End");
      for (const part of await page.locator(".board, .tree, .ledger").all()) {
        const { y, height } = await part.boundingBox();
        assert.ok(y + height <= 768, view);
      }
    }
  },
  { viewport: { width: 1024, height: 768 } },
);

onPage(
  "an exported page says that it cannot follow a link's dungeon",
  `${exported}#dungeon=[[1]]`,
  (page) => says(page, "keeps its own dungeon", "#editor"),
);

onPage("every pitfall opens on the step where it goes wrong", exported, async (page) => {
  for (const { name } of pitfalls) {
    await open(page, name);
    await says(page, /throws the winning route away|first wrong value/);
  }
});

for (const [colorScheme, width] of [
  ["light", 1280],
  ["dark", 380],
]) {
  const check = async (page) => {
    await page.getByText("Change the dungeon").click();
    await page.evaluate(AXE);
    for (const view of VIEWS.slice(0, 14)) {
      await open(page, view);
      if (await page.getByRole("slider").count()) await page.getByRole("slider").press("End");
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
  };
  const options = { colorScheme, reducedMotion: "reduce", viewport: { width, height: 800 } };
  onPage(
    `${colorScheme} at ${width} px is accessible and does not overflow`,
    server.url,
    check,
    options,
  );
}

onPage("the playground follows edits, and its address restores them", server.url, async (page) => {
  await page.getByText("Change the dungeon").click();
  await page.getByLabel("Room (0,0)").fill("-20");
  await page.waitForURL(/dungeon=\[\[-20,/);
  await page.getByLabel("Rows", { exact: true }).fill("1");
  await page.keyboard.press("Tab");
  await page.waitForURL(/dungeon=\[\[-20,-3,3]]/);
  await page.reload();
  await says(page, "−20", ".room");
  await press(page, "Show the best route");
  await says(page, "The least health is 24");
});

// Links as the release made them. They are stored in people's notes, so none may stop working.
for (const [link, text, where] of [
  ["view=problem&dungeon=[[-17,3]]", "−17", ".room"],
  ["view=quiz&dungeon=%5B%5B-17,3%5D%5D", "Quiz", '#views [aria-current="true"]'],
  ["view=side-by-side&dungeon=[[-17,3]]", "Side by side", '#views [aria-current="true"]'],
  ["view=binary-search&dungeon=[[-17,3]]", "fn survives", ".source"],
  ["view=greedy&on=yours&dungeon=[[-17,3]]", "−17", ".room"],
]) {
  onPage(`the released link #${link} opens`, `${server.url}#${link}`, (page) =>
    says(page, text, where),
  );
}

onPage("bad input is kept, explained, and stays text", server.url, async (page) => {
  await page.getByText("Change the dungeon").click();
  const typed = "[[1,<b>x</b>]]";
  await page.getByLabel("Paste").fill(typed);
  await press(page, "Read it");
  await says(page, "line 1, column 5: `<b>x</b>` is not a number", "#paste-problem");
  assert.equal(await page.getByLabel("Paste").inputValue(), typed);
  await page.getByLabel("Paste").fill("2 2\n-1 -4\n-3 -2");
  await page.getByLabel("Format").selectOption("sized");
  await press(page, "Read it");
  await page.waitForURL(/dungeon=\[\[-1,-4],\[-3,-2]]/);
});

onPage(
  "the challenge is won by breaking the idea",
  `${server.url}#view=damage-only&dungeon=[[0,-1]]`,
  async (page) => {
    await press(page, "Challenge: break it yourself");
    await says(page, "Not broken yet", ".score");
    await page.getByLabel("Room (0,0)").fill("1");
    await says(page, "You broke it", ".score");
    await says(page, "'[[1,-1]]' --html", ".export");
    await page.reload();
    await says(page, "You broke it", ".score");
  },
);

onPage("every view draws the smallest dungeon and a large one", server.url, async (page) => {
  await page.getByText("Change the dungeon").click();
  await open(page, "greedy");
  await press(page, "your dungeon");
  for (const text of ["[[5]]", dungeon("generate", "--rows", "20", "--cols", "20")]) {
    await page.getByLabel("Paste").fill(text);
    await press(page, "Read it");
    await page.waitForURL((url) => url.hash.endsWith(text));
    for (const view of VIEWS) {
      await open(page, view);
      await page.locator("h2").click();
      await page.keyboard.press("End");
      assert.notEqual(await page.locator(".told").textContent(), "");
    }
  }
});
