// Runs a JavaScript or TypeScript solution. `src/channel.rs` describes requests and frames.

const fs = require("node:fs");
const modules = require("node:module");
const path = require("node:path");
const { performance: clock } = require("node:perf_hooks");
const util = require("node:util");
const vm = require("node:vm");

const [MODE, FILE, FOLDER] = process.argv.slice(2);
const ORIGIN = path.join(FOLDER, FILE);
/** What LeetCode supplies, and the package that it takes each from. */
const SUPPLIED = {
  _: "lodash",
  PriorityQueue: "@datastructures-js/priority-queue",
  MinPriorityQueue: "@datastructures-js/priority-queue",
  MaxPriorityQueue: "@datastructures-js/priority-queue",
  Queue: "@datastructures-js/queue",
  Deque: "@datastructures-js/deque",
};
const requireBeside = modules.createRequire(ORIGIN);
/** @type {Record<string, any>} */
const scope = globalThis;
let ticksLeft = 0;

/** TypeScript names a file beside it without its ending, or with that of JavaScript. */
function requireOwn(/** @type {string} */ name) {
  const typed = path.join(FOLDER, `${name.replace(/\.js$/, "")}.ts`);
  return requireBeside(name.startsWith(".") && fs.existsSync(typed) ? typed : name);
}

function supply() {
  const define = (/** @type {string} */ name, /** @type {unknown} */ value) =>
    Object.defineProperty(scope, name, { value, writable: true, configurable: true });
  for (const [name, library] of Object.entries(SUPPLIED)) {
    Object.defineProperty(scope, name, {
      get: () => (name === "_" ? requireBeside(library) : requireBeside(library)[name]),
      set(value) {
        define(name, value);
      },
      configurable: true,
    });
  }
  scope.dungeon_meta = { url: require("node:url").pathToFileURL(ORIGIN).href };
  scope.dungeon_tick = () => {
    if (--ticksLeft < 0) throw new Error("the loop looks endless");
    return true;
  };
  // Unless it blocks, a flood of printing piles up in memory.
  for (const name of ["stdout", "stderr"]) scope.process[name]._handle?.setBlocking?.(true);
}

function load(/** @type {string} */ file) {
  let code = fs.readFileSync(file, "utf8");
  if (file.endsWith(".ts")) code = withoutTypes(code);
  scope.module = { exports: {} };
  scope.exports = scope.module.exports;
  scope.require = Object.assign(requireOwn, {
    main: MODE === "program" ? scope.module : undefined,
  });
  Object.assign(scope, { __filename: ORIGIN, __dirname: FOLDER, dungeon_call: undefined });
  // A program may be a module that waits at its top level.
  const waits = MODE !== "function" && /\bawait\b/.test(code);
  const body = waits ? `(async () => {${code.replace(/^#!/, "//")}})()` : code;
  const run = vm.compileFunction(body, [], { filename: file });
  if (MODE !== "compile") run();
}

function withoutTypes(/** @type {string} */ code) {
  const strip = /** @type {any} */ (modules).stripTypeScriptTypes;
  try {
    return strip(code, { sourceUrl: FILE });
  } catch (error) {
    try {
      return strip(code, { mode: "transform" });
    } catch {
      throw error;
    }
  }
}

/** @returns {[kind: string, text: string]} */
function failure(/** @type {any} */ error) {
  const library = /^Cannot find (?:module|package) '(.*?)'/.exec(error?.message)?.[1];
  if (library) return ["missing", library];
  if (error?.code === "ERR_UNSUPPORTED_TYPESCRIPT_SYNTAX")
    return ["unfit", `Node.js says: ${error.message}`];
  return [
    "crash",
    error instanceof Error ? String(error.stack) : `it threw ${util.inspect(error)}`,
  ];
}

/** @returns {[kind: string, text: string]} */
function answer(/** @type {unknown} */ value) {
  if (typeof value === "number" || typeof value === "bigint") return ["number", String(value)];
  const kind = typeof value === "string" ? " (text)" : "";
  return ["other", util.inspect(value, { breakLength: Infinity }).slice(0, 60) + kind];
}

/** @returns {Generator<number[], undefined>} */
function* lines(/** @type {number} */ input) {
  const buffer = Buffer.alloc(1 << 16);
  let rest = "";
  for (let length; (length = fs.readSync(input, buffer)) > 0;) {
    const parts = (rest + buffer.toString("latin1", 0, length)).split("\n");
    rest = parts.pop() ?? "";
    for (const line of parts) yield line.split(" ").map(Number);
  }
}

/**
 * @param {number[][][]} kept
 * @param {number[][]} changes
 * @param {() => void} pause
 * @returns {[kind: string, text: string][]}
 */
function timed(kept, changes, pause) {
  const frames = [];
  let elapsed = 0;
  for (const [index, row, col, room, calls] of changes) {
    kept[index][row][col] = room;
    if (!calls) continue;
    const grid = kept[index].map((rooms) => rooms.slice());
    if (calls === 2) pause();
    const started = clock.now();
    const value = scope.dungeon_call(grid, grid.length, grid[0].length);
    const stopped = clock.now();
    elapsed += stopped - started - (clock.now() - stopped);
    frames.push(answer(value));
  }
  return [...frames, ["time", String(Math.round(elapsed * 1e6))]];
}

function serve() {
  const { DUNGEON_REQUESTS, DUNGEON_FRAMES = "" } = process.env;
  const requests = lines(DUNGEON_REQUESTS ? fs.openSync(DUNGEON_REQUESTS, "r") : 0);
  const frames = fs.openSync(DUNGEON_FRAMES, "a");
  const say = (/** @type {string} */ kind, /** @type {string} */ text) =>
    fs.writeSync(frames, `${kind} ${text.slice(0, 8000).replaceAll("\n", "\x1f")}\n`);
  let loaded = FILE;
  try {
    if (!FILE.includes("#")) load(FILE);
  } catch (error) {
    return say(...failure(error));
  }
  say("ready", "");
  /** @type {number[][][]} */
  const kept = [];
  const pause = () => {
    say("ready", "");
    requests.next();
  };
  for (const [version, rows, cols] of requests) {
    const grid = Array.from({ length: rows }, () => requests.next().value ?? []);
    ticksLeft = 5000 + 500 * rows * cols;
    try {
      const file = FILE.replace("#", String(version));
      if (file !== loaded) load((loaded = file));
      if (version === -1) kept.push(grid);
      else if (version === -2) for (const frame of timed(kept, grid, pause)) say(...frame);
      else say(...answer(scope.dungeon_call(grid, rows, cols)));
    } catch (error) {
      say(...failure(error));
    }
  }
}

supply();
if (MODE !== "function") {
  process.on("uncaughtException", (error) => {
    const [kind, text] = failure(error);
    console.error(kind === "missing" ? `Cannot find module '${text}'` : text);
    process.exit(1);
  });
  load(FILE);
} else {
  serve();
  process.exit();
}
