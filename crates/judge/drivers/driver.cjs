// Runs a JavaScript or TypeScript solution. `src/channel.rs` describes requests and frames.

const fs = require("node:fs");
const modules = require("node:module");
const path = require("node:path");
const { performance: clock } = require("node:perf_hooks");
const { pathToFileURL } = require("node:url");
const vm = require("node:vm");

/** @type {typeof import("../../source/javascript/dungeon_load.cjs")} */
const { allow, capture, prepare, answer, failure, tried, events } = require(
  path.join(__dirname, "dungeon_load.cjs"),
);

const [MODE, BUILT, FOLDER] = process.argv.slice(2);
const FILE = path.basename(BUILT);
const ORIGIN = path.join(FOLDER, FILE);
const requireBeside = modules.createRequire(ORIGIN);
/** @type {Record<string, any>} */
const scope = globalThis;

/** TypeScript names a file beside it without its ending, or with that of JavaScript. */
function requireOwn(/** @type {string} */ name) {
  const typed = path.join(FOLDER, `${name.replace(/\.js$/, "")}.ts`);
  try {
    return requireBeside(name.startsWith(".") && fs.existsSync(typed) ? typed : name);
  } catch (error) {
    // An old Node.js takes a module whose name ends in `.js` for a script.
    const isModule = /^SyntaxError: .*('export'|import statement)/.test(String(error));
    if (!isModule || process.features.require_module) throw error;
    throw Object.assign(new Error(), { code: "ERR_REQUIRE_ESM" });
  }
}

const TEXT = fs.readFileSync(BUILT, "utf8");
const DRAFTS = FILE.includes("#") ? TEXT.split("\0") : null;

function load(/** @type {string} */ text) {
  const code = FILE.endsWith(".ts") ? withoutTypes(text) : text;
  const url = pathToFileURL(ORIGIN).href;
  const body = prepare(code, { require: requireOwn, url, isProgram: MODE !== "function" });
  Object.assign(scope, { __filename: ORIGIN, __dirname: FOLDER });
  const run = vm.compileFunction(body, [], { filename: FILE });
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

/** @returns {Generator<string[], undefined>} */
function* lines(/** @type {number} */ input) {
  const buffer = Buffer.alloc(1 << 16);
  let rest = "";
  for (let length; (length = fs.readSync(input, buffer)) > 0;) {
    const parts = (rest + buffer.toString("latin1", 0, length)).split("\n");
    rest = parts.pop() ?? "";
    for (const line of parts) yield line.split(" ");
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
  const { DUNGEON_REQUESTS, DUNGEON_FRAMES = "", DUNGEON_OBSERVE } = process.env;
  const requests = lines(DUNGEON_REQUESTS ? fs.openSync(DUNGEON_REQUESTS, "r") : 0);
  const frames = fs.openSync(DUNGEON_FRAMES, "a");
  const say = (/** @type {string} */ kind, /** @type {string} */ text) =>
    fs.writeSync(frames, `${kind} ${text.slice(0, 8000).replaceAll("\n", "\x1f")}\n`);
  // Only the printing of an observed run is read. Of any other, a flood is all that matters.
  if (!DUNGEON_OBSERVE) capture(false, (text) => fs.writeSync(1, text));
  let loaded = "";
  try {
    // Nobody reads why a draft fails.
    if (DRAFTS) Error.stackTraceLimit = 0;
    else load(TEXT);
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
  for (const [name, draft, ...numbers] of requests) {
    const [turns, rows, cols] = numbers.map(Number);
    const grid = Array.from({ length: rows }, () => requests.next().value?.map(Number) ?? []);
    allow(turns);
    try {
      if (DRAFTS && draft !== loaded) load(DRAFTS[Number((loaded = draft))]);
      if (name === "keep") kept.push(grid);
      else if (name === "try") say(...tried(grid[0]));
      else if (name === "time") for (const frame of timed(kept, grid, pause)) say(...frame);
      else {
        const frame = answer(scope.dungeon_call(grid, rows, cols));
        for (const event of events.splice(0)) say("event", event);
        say(...frame);
      }
    } catch (error) {
      say(...failure(error));
    }
  }
}

// Unless it blocks, a flood of printing piles up in memory.
for (const name of ["stdout", "stderr"]) scope.process[name]._handle?.setBlocking?.(true);
if (MODE !== "function") {
  process.on("uncaughtException", (error) => {
    const [kind, text] = failure(error);
    if (kind === "missing") console.error(`Cannot find module '${text}'`);
    else console.error(kind === "unfit" ? `dungeon-unfit: ${text}` : text);
    process.exit(1);
  });
  load(TEXT);
} else {
  serve();
  process.exit();
}
