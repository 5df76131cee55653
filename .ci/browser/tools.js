// What the browser tests and the picture maker share.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

const DUNGEON = process.env.DUNGEON ?? join(import.meta.dirname, "../target/release/dungeon");
const scratch = mkdtempSync(join(tmpdir(), "dungeon-browser-"));
process.on("exit", () => rmSync(scratch, { recursive: true }));
let pages = 0;

export const CLASSIC = "[[-2,-3,3],[-5,-10,1],[10,30,-5]]";

/** @type {(...words: string[]) => string} */
export const dungeon = (...words) => execFileSync(DUNGEON, words, { encoding: "utf8" }).trim();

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

/** @returns {Promise<{url: string, stop: () => void}>} */
export async function playground() {
  const server = spawn(DUNGEON, ["play", "--port", "0", "--no-open"]);
  const [line] = await once(server.stdout, "data");
  return { url: String(line).trim(), stop: () => server.kill() };
}

/** @returns {Promise<import("playwright-core").Browser>} */
export function launch() {
  const onPath = (process.env.PATH ?? "")
    .split(delimiter)
    .map((folder) => join(folder, "chromium"));
  const executablePath = process.env.CHROMIUM ?? onPath.find(existsSync);
  if (!executablePath)
    throw new Error("Chromium is needed: put `chromium` on PATH, or set CHROMIUM.");
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
}
