// What each view shows.

import assert from "node:assert/strict";
import { DISK, PITFALLS, PLAY, STRATEGIES, field, onPage, room } from "./harness.js";
import { written } from "./tools.js";

const LIT = ".listing [aria-current]";

onPage("the knight dies or lives, and the best route shows where less dies", async (user, page) => {
  await user.press("Down ↓");
  await user.says("He dies in room (1,0), at −2");
  await user.type(".walk input", "7");
  await user.click("h2");
  await user.keys("ArrowRight", "ArrowRight", "ArrowDown", "ArrowDown");
  await user.says("He is out with 1 health, and his lowest was 1. Nobody can do it with less.");
  await user.press("Show the best route");
  await user.says("The least health is 7");
  const fatal = await page.$$eval(".cell.fatal", (all) => all.map((it) => it.dataset.room));
  assert.deepEqual(fatal, ["1,0", "1,1", "2,2"]);
});

onPage("every strategy steps to the same answer, and shows no hook", async (user) => {
  await user.press("Strategies");
  for (const name of STRATEGIES) {
    await user.press(name);
    await user.keys("End");
    await user.says("The answer is 7.");
    assert.equal((await user.texts(LIT)).length, 1);
    assert.doesNotMatch((await user.texts(".listing"))[0], /probe\./);
  }
});

onPage("the pictures show what the trace holds", async (user) => {
  await user.open("view=table");
  await user.step(5);
  await user.says("right needs 5 and down needs 1");
  assert.deepEqual(await user.texts('[data-mark="write"] .text'), ["11"]);
  assert.deepEqual(await user.texts('[data-mark="read"] .text'), ["5", "1"]);
  await user.press("← Back");
  await user.says("Step 4 of 9", ".place");
  await user.select("Speed", "100");
  await user.press("Play");
  await user.says("Step 9 of 9", ".place");

  await user.open("view=rolling");
  await user.step(5);
  assert.deepEqual(await user.texts(".slots li"), ["1", "11", "5"]);
  await user.open("view=memo");
  await user.step(26);
  assert.deepEqual(await user.texts(".tally b"), ["13", "4", "6"]);
  await user.open("view=forward-dp");
  assert.deepEqual(await user.texts('[data-mark="write"] .text'), ["1/0\n✕2/+1"]);
  await user.open("view=max-sum");
  assert.deepEqual(await user.texts("section section.wrong .text"), ["♥1", "✕0"]);
});

onPage(
  "in Python, each kind of step lights its line",
  async (user) => {
    await user.press("Python");
    for (const [view, step, words] of [
      ["memo", 1, "def need"],
      ["memo", 6, "return max(1,"],
      ["memo", 11, "@cache"],
      ["table", 1, "need[r][c] ="],
      ["rolling", 1, "need[c] ="],
      ["binary-search", 1, "guess ="],
      ["binary-search", 2, "after ="],
      ["binary-search", 11, "if survives"],
    ]) {
      await user.open(`view=${view}`);
      await user.step(step);
      await user.says(words, LIT);
    }
  },
  { link: "#view=table", urls: [DISK] },
);

onPage("side by side shows the strategies that are chosen", async (user) => {
  await user.press("Side by side");
  for (const name of ["memo", "rolling", "frontier", "table", "frontier"]) await user.press(name);
  assert.match(await user.link(), /with=binary-search,frontier/);
  await user.says("It takes two", ".heading");
  await user.reload();
  await user.step(13);
  assert.deepEqual(await user.texts(".lanes h3"), [
    "binary-search trying 13 ?",
    "frontier answers 7",
  ]);
  await user.step(52);
  assert.deepEqual(await user.texts(".tally b"), ["42", "3", "9", "8"]);
  await user.says("need so far / gain", ".key");
});

onPage("a run with nothing to show says why", async (user, page) => {
  await user.open("view=wavefront");
  await user.step(3);
  await user.says("at least 8 rows and 12 columns", ".note");
  await user.press("an example of 8 × 16");
  await user.keys("End");
  await user.says("not your dungeon", ".note");
  await user.says("The example’s answer is");

  await user.open("view=binary-search&dungeon=[[0,3]]");
  await user.says("nothing to guess. The answer is 1.");
  await user.open("view=low-ceiling");
  assert.doesNotMatch((await user.texts(".key"))[0], /♥|room’s|step’s/);
  const zeros = (cols) => JSON.stringify(Array(5).fill(Array(cols).fill(0)));
  await user.open(`view=brute-force&dungeon=${zeros(37)}`);
  await user.says("of 91,390", ".place");
  await user.open(`view=brute-force&dungeon=${zeros(38)}`);
  await user.says("past the limit of 100000 steps");
  assert.equal(await page.$(".player"), null);
});

onPage("the quiz gives a wrong answer its reason, and ends with a score", async (user, page) => {
  await user.open("view=quiz&dungeon=[[-10,1],[30,-5]]");
  const answer = async (at, value, reason) => {
    await user.click(room(at));
    await page.keyboard.type(`${value}\n`);
    await user.says(reason);
  };
  await user.click(room("0,0"));
  await user.says("Not yet");
  await answer("1,1", 6, "Right");
  await answer("1,0", -24, "no floor");
  await answer("1,0", -25, "Take what its one exit needs");
  await user.reload();
  assert.deepEqual(await user.texts(".cell .text"), ["?", "6"]);
  await answer("1,0", 1, "Right");
  await answer("0,1", 5, "Right");
  await answer("0,0", 15, "the exit that needs more");
  await user.press("Show me");
  await user.says("2 right first time, 1 after a retry, and 1 shown");
});

onPage(
  "every pitfall opens on the step where it goes wrong, with its mistake lit",
  async (user, page) => {
    for (const name of PITFALLS) {
      await user.open(`view=${name}`);
      await user.says(
        /throws the winning route away|first wrong value|only at the total|No route reaches/,
      );
      assert.match(await page.$eval(LIT, (it) => it.previousSibling.textContent), /The mistake/);
    }
  },
);

for (const [input, chosen] of [
  [[], "its counterexample"],
  [["[[0,-4]]"], "your dungeon"],
]) {
  onPage(
    `an exported pitfall opens on ${chosen}`,
    (user) => user.says(chosen, "[aria-pressed=true]"),
    {
      urls: [written("explain", ...input, "--pitfall", "forward-dp")],
    },
  );
}

onPage(
  "the challenge is won by breaking the idea",
  async (user) => {
    await user.press("Challenge: break it yourself");
    await user.says("Not broken yet", ".score");
    await user.type(field("0,0"), "1");
    await user.reload();
    await user.says("You broke it", ".score");
  },
  { link: "#view=damage-only&dungeon=[[0,-1]]" },
);

// Links as the release made them. They are stored in people's notes, so none may stop working.
for (const [link, text, where] of [
  ["view=problem&dungeon=[[-17,3]]", "−17", ".room"],
  ["view=quiz&dungeon=%5B%5B-17,3%5D%5D", "Quiz", '#views [aria-current="true"]'],
  ["view=side-by-side&dungeon=[[-17,3]]", "Side by side", '#views [aria-current="true"]'],
  ["view=binary-search&dungeon=[[-17,3]]", "fn survives", ".source"],
  ["view=greedy&on=yours&dungeon=[[-17,3]]", "−17", ".room"],
  ["view=course&lesson=5", "5. ", '.lessons [aria-current="page"]'],
  ["view=side-by-side&with=frontier,table", "frontier", '.chips [aria-pressed="true"]'],
  ["view=wavefront&on=example", "example", '.chips [aria-pressed="true"]'],
  ["view=solution&problem=shield", "shield", ".findings details"],
  ["view=solution&file=broken/a.py", "broken/a.py", '[aria-label="File"] :checked'],
]) {
  onPage(`the released link #${link} opens`, (user) => user.says(text, where), {
    link: `#${link}`,
    urls: [PLAY],
  });
}
