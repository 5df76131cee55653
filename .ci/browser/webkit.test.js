// The main path in Safari's engine. Puppeteer cannot drive that, so this speaks WebDriver.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { site } from "./tools.js";

const ENTER = "\uE007";

/** Tries again until it works, for four minutes. */
async function eventually(act) {
  for (const end = Date.now() + 240_000; ; await sleep(400)) {
    try {
      return await act();
    } catch (error) {
      if (Date.now() > end) throw error;
    }
  }
}

async function freePort() {
  const server = createServer();
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

async function webkit(context) {
  const port = await freePort();
  const words = ["--auto-servernum", "WebKitWebDriver", `--port=${port}`];
  const env = { ...process.env, WEBKIT_DISABLE_COMPOSITING_MODE: "1" };
  const driver = spawn("xvfb-run", words, { env, detached: true, stdio: "ignore" });
  await once(driver, "spawn");
  context.after(() => process.kill(-driver.pid));
  async function send(path, body) {
    const request = body && { method: "POST", body: JSON.stringify(body) };
    const { value } = await (await fetch(`http://127.0.0.1:${port}${path}`, request)).json();
    assert.ok(!value?.error, `${path}: ${value?.error}: ${value?.message}`);
    return value;
  }
  await eventually(() => send("/status"));
  const { sessionId } = await send("/session", { capabilities: {} });
  const command = (path, body = {}) => send(`/session/${sessionId}/${path}`, body);
  const run = (act, ...args) =>
    command("execute/sync", { script: `return (${act})(...arguments)`, args });
  const texts = (where) => [...document.querySelectorAll(where)].map((it) => it.textContent).join();
  const find = async (value, using = "css selector") =>
    Object.values(await eventually(() => command("element", { using, value })))[0];
  await command("window/rect", { width: 1280, height: 900 });
  return {
    open: (url) => command("url", { url }),
    click: async (selector) => command(`element/${await find(selector)}/click`),
    press: async (name) =>
      command(`element/${await find(`//*[self::button or self::a][.="${name}"]`, "xpath")}/click`),
    type: async (selector, text) => command(`element/${await find(selector)}/value`, { text }),
    async write(code) {
      await find(".cm-content");
      await run((code) => {
        const editor = document.querySelector(".cm-content");
        editor.focus();
        getSelection().selectAllChildren(editor);
        document.execCommand("insertText", false, code);
      }, code);
    },
    says: (pattern, where) =>
      eventually(async () => assert.match(await run(texts, where), pattern)),
  };
}

const skip = process.env.BROWSERS?.includes("webkit") === false;

test("a lesson, its quiz, and a check in each language (webkit, site)", { skip }, async (it) => {
  const host = await site();
  it.after(host.stop);
  const user = await webkit(it);
  await user.open(`${host.url}#view=course&lesson=5`);
  await user.click('.quiz [data-room="1,3"]');
  await user.type(".quiz input", `3${ENTER}`);
  await user.says(/✓ Right/, ".quiz .told");

  await user.press("broken/c.py");
  await user.press("Check");
  await user.says(/Wrong answer/, ".headline");

  await user.press("JavaScript");
  for (const [line, verdict] of [
    ["return d[1][0];", /Crash. It stopped at line 2/],
    ["return d[1 0];", /does not compile/],
  ]) {
    await user.write(`function calculateMinimumHP(d) {\n  ${line}\n}`);
    await user.press("Check");
    await user.says(verdict, ".headline");
    await user.says(/return d/, ".blamed");
  }
});
