// What the browser tests and the picture maker share.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readFile, rmSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { pathToFileURL } from "node:url";
import puppeteer from "puppeteer-core";

export const REPOSITORY = join(import.meta.dirname, "../..");
export const DUNGEON = process.env.DUNGEON ?? join(REPOSITORY, "target/release/dungeon");
export const CLASSIC = "[[-2,-3,3],[-5,-10,1],[10,30,-5]]";

export const scratch = mkdtempSync(join(tmpdir(), "dungeon-browser-"));
process.on("exit", () => rmSync(scratch, { recursive: true }));
let pages = 0;

/** @type {(...words: string[]) => string} */
export const dungeon = (...words) =>
  execFileSync(DUNGEON, words, { encoding: "utf8", maxBuffer: 1 << 26, stdio: "pipe" }).trim();

/**
 * Runs a command that writes a page, and gives the page's address.
 * @param {...string} words
 * @returns {string}
 */
export function written(...words) {
  const file = join(scratch, `${pages++}.html`);
  dungeon(...words, "--html", file);
  return pathToFileURL(file).href;
}

/**
 * @param {...string} words
 * @returns {Promise<{url: string, stop: () => void}>}
 */
export async function playground(...words) {
  const server = spawn(DUNGEON, ["play", "--port", "0", "--no-open", ...words]);
  const [line] = await once(server.stdout, "data");
  return { url: String(line).trim(), stop: () => server.kill() };
}

/**
 * Writes the site with a copy of Python, and serves it as a plain web host would, under some path.
 * @returns {Promise<{url: string, folder: string, requests: string[], stop: () => void}>}
 */
export async function site() {
  const path = "/our class/week-3/";
  dungeon("site", join(scratch, path), "--python", join(REPOSITORY, ".ci/node_modules/pyodide"));
  /** @type {string[]} */
  const requests = [];
  const server = createServer(({ method, url = "" }, reply) => {
    requests.push(`${method} ${decodeURI(url).replace(path, "")}`);
    const isPage = url.endsWith("/");
    readFile(join(scratch, decodeURI(url), isPage ? "index.html" : ""), (error, body) =>
      reply.writeHead(error ? 404 : 200, isPage ? { "content-type": "text/html" } : {}).end(body),
    );
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  return {
    url: encodeURI(`http://127.0.0.1:${port}${path}`),
    folder: join(scratch, path),
    requests,
    stop: () => server.close(),
  };
}

/**
 * Starts a browser that can reach no host but this one.
 * @param {string} name `chromium` or `firefox`.
 * @returns {Promise<import("puppeteer-core").Browser>}
 */
export function launch(name = "chromium") {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const paths = folders.flatMap((folder) => [join(folder, name), join(folder, `${name}-esr`)]);
  const executablePath = paths.find(existsSync);
  if (!executablePath) throw new Error(`\`${name}\` is needed: put it on PATH.`);
  const common = { executablePath, defaultViewport: { width: 1280, height: 720 } };
  if (name === "firefox") {
    const extraPrefsFirefox = { "network.dns.disabled": true, "network.proxy.type": 0 };
    return puppeteer.launch({ ...common, browser: "firefox", extraPrefsFirefox });
  }
  const args = [
    "--disable-gpu",
    "--no-proxy-server",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    ...(process.getuid?.() === 0 ? ["--no-sandbox"] : []),
  ];
  // Scroll bars take room, so the layout is tested with them.
  return puppeteer.launch({ ...common, args, ignoreDefaultArgs: ["--hide-scrollbars"] });
}
