// Tests on a page, in each browser, and the user's actions in them.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { CLASSIC, dungeon, launch, playground, site, written } from "./tools.js";

const { strategies, pitfalls } = JSON.parse(dungeon("list", "--json"));
export const [STRATEGIES, PITFALLS] = [strategies, pitfalls].map((it) =>
  it.map(({ name }) => name),
);

const NAMES = ["chromium", "firefox"].filter((it) => process.env.BROWSERS?.includes(it) ?? true);
export const [server, host] = [await playground(), await site()];
export const [DISK, PLAY, SITE] = [written("explain", CLASSIC), server.url, host.url];
const browsers = {};
after(async () => {
  server.stop();
  host.stop();
  for (const browser of Object.values(browsers)) await (await browser).close();
});

/**
 * A test on a fresh page, which also fails on any error in the page's console. Unless `urls` says
 * otherwise, Chromium opens the page from disk and Firefox from `play`.
 */
export function onPage(title, body, { link = "", urls, only, allowed } = {}) {
  for (const name of NAMES.filter((it) => !only || it === only)) {
    for (const url of urls ?? [name === "chromium" ? DISK : PLAY]) {
      test(`${title} (${name}, ${url === SITE ? "site" : url === PLAY ? "play" : "disk"})`, async () => {
        const page = await (await (browsers[name] ??= launch(name))).newPage();
        const faults = [];
        page.on("console", (it) => it.type() === "error" && faults.push(it.text()));
        page.on("pageerror", (error) => faults.push(error.message));
        try {
          await page.goto(url + link);
          const user = actions(page);
          await user.settle();
          await body(user, page);
          assert.deepEqual(
            faults.filter((it) => !allowed?.test(it)),
            [],
          );
        } finally {
          await page.evaluate(() => localStorage.clear());
          await page.close();
        }
      });
    }
  }
}

function actions(page) {
  const texts = (selector) => page.$$eval(selector, (all) => all.map((it) => it.textContent));
  const settle = async () => {
    await page.waitForSelector(".view");
    await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))));
  };
  const then =
    (act) =>
    async (...given) => {
      await act(...given);
      await settle();
    };
  const keys = async (...names) => {
    for (const name of names) await page.keyboard.press(name);
  };
  const withControl = async (key) => {
    await page.keyboard.down("Control");
    await keys(key);
    await page.keyboard.up("Control");
  };
  return {
    settle,
    texts,
    withControl,
    keys: then(keys),
    click: then((selector) => page.click(selector)),
    press: then((name) => page.click(`::-p-xpath(//*[self::button or self::a][.="${name}"])`)),
    type: then(async (selector, text) => {
      await page.click(selector);
      await withControl("a");
      await (text ? page.keyboard.type(text) : keys("Backspace"));
    }),
    select: then((label, value) => page.select(`[aria-label="${label}"]`, value)),
    open: then((link) =>
      page.evaluate(async (link) => {
        const changed = new Promise((done) => addEventListener("hashchange", done, { once: true }));
        location.hash = `${link}&turn=${performance.now()}`;
        await changed;
      }, link),
    ),
    back: then(() =>
      page.evaluate(
        () =>
          new Promise(
            (done) => (addEventListener("hashchange", done, { once: true }), history.back()),
          ),
      ),
    ),
    reload: then(() => page.reload()),
    step: then((to) =>
      page.$eval(
        "[type=range]",
        (it, to) => ((it.value = to), it.dispatchEvent(new Event("input"))),
        to,
      ),
    ),
    value: (selector) => page.$eval(selector, (it) => it.value),
    link: () => page.evaluate(() => location.hash),
    async says(text, where = ".told", timeout = 5000) {
      const has = (all) => all.some((it) => (text.test ? text.test(it) : it.includes(text)));
      for (const end = Date.now() + timeout; !has(await texts(where));) {
        assert.ok(Date.now() < end, `${where} should have ${text}, and has ${await texts(where)}`);
        await new Promise((done) => setTimeout(done, 50));
      }
    },
  };
}

export const room = (at) => `.board [data-room="${at}"]`;
export const field = (at) => `[aria-label="Room (${at})"]`;
