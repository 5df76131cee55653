// Loads a solution with what an online judge supplies, and describes what it does. Node.js and the
// page both use it.

/** @typedef {[kind: string, text: string]} Frame */

/** What LeetCode supplies, and the library that it takes each from. */
const SUPPLIED = {
  _: "lodash",
  PriorityQueue: "@datastructures-js/priority-queue",
  MinPriorityQueue: "@datastructures-js/priority-queue",
  MaxPriorityQueue: "@datastructures-js/priority-queue",
  Queue: "@datastructures-js/queue",
  Deque: "@datastructures-js/deque",
};
/** @type {Record<string, any>} */
const scope = globalThis;
const { stringify } = JSON;
/** `judge/src/runner.rs` calls more than this a flood. */
const FLOOD = 1 << 20;
let turnsLeft = 0;
let printed = "";
/** What a watched draft has told. A driver takes it after each call. */
const events = /** @type {string[]} */ ([]);

function tick() {
  // Unlike an error, a text has no stack to record.
  if (--turnsLeft < 0) throw "the loop looks endless";
  return true;
}

/** @type {(label: string, ...values: unknown[]) => unknown} */
function saw(label, ...values) {
  tick();
  const word = (/** @type {unknown} */ it) =>
    typeof it === "number" || typeof it === "string"
      ? String(it).replace(/\s/g, "").slice(0, 30)
      : "_";
  events.push([label, ...values.map(word)].join(" "));
  return values.at(-1);
}

/** Begins a dungeon, on which a draft's loops may turn so often. */
function allow(/** @type {number} */ turns) {
  [turnsLeft, printed] = [turns, ""];
}

/**
 * Takes over printing, so that it costs the same in Node.js and in a browser. What a function prints
 * after a flood is dropped, at no cost. A program's answer comes last, so there the middle is dropped.
 * @param {boolean} isProgram
 * @param {(text: string) => void} flooded
 * @returns {() => string} Gives what was printed on this dungeon.
 */
function capture(isProgram, flooded) {
  function write(/** @type {unknown} */ text) {
    if (printed.length > FLOOD) return true;
    printed += text;
    if (printed.length <= FLOOD) return true;
    flooded(printed);
    if (isProgram) printed = `${printed.slice(0, 10_000)}\n${printed.slice(-10_000)}`;
    return true;
  }
  function log(/** @type {unknown[]} */ ...values) {
    if (printed.length <= FLOOD) write(`${values.map(shown).join(" ")}\n`);
  }
  const isSilent = (/** @type {unknown} */ name) =>
    name === "assert" || (isProgram && (name === "error" || name === "warn"));
  scope.console = new Proxy({}, { get: (_, name) => (isSilent(name) ? () => {} : log) });
  scope.process.stdout.write = write;
  return () => printed;
}

/**
 * Gives the global scope what a solution may expect, and returns its code as a function's body.
 * @param {string} code
 * @param {{require: (name: string) => any, url: string, isProgram: boolean}} host
 * @returns {string}
 */
function prepare(code, { require, url, isProgram }) {
  for (const [name, library] of Object.entries(SUPPLIED)) {
    Object.defineProperty(scope, name, {
      get: () => (name === "_" ? require(library) : require(library)[name]),
      set(value) {
        Object.defineProperty(scope, name, { value, writable: true, configurable: true });
      },
      configurable: true,
    });
  }
  const module = { exports: {} };
  Object.assign(scope, {
    module,
    exports: module.exports,
    require: Object.assign(require, { main: isProgram ? module : undefined }),
    dungeon_meta: { url },
    dungeon_call: undefined,
    dungeon_tick: tick,
    dungeon_saw: saw,
    dungeon_enter: saw,
  });
  const body = code.replace(/^#!/, "//");
  // A program may be a module that waits at its top level.
  return isProgram && /\bawait\b/.test(code) ? `(async () => {${body}})()` : body;
}

/** @type {(value: unknown) => string} */
function shown(value) {
  if (value instanceof Promise) return "a Promise";
  if (typeof value !== "object") return String(value);
  const plain = (/** @type {string} */ _, /** @type {any} */ it) => {
    if (it instanceof Map || it instanceof Set) return [...it];
    return Number.isFinite(it) || typeof it === "object" ? it : String(it);
  };
  try {
    return stringify(value, plain).replace(/"(-?Infinity|NaN|undefined)"/g, "$1");
  } catch {
    return "[an object]";
  }
}

/** @type {(value: unknown) => Frame} */
function answer(value) {
  if (typeof value === "number" || typeof value === "bigint") return ["number", String(value)];
  const isText = typeof value === "string";
  return ["other", isText ? `'${value.slice(0, 60)}' (text)` : shown(value).slice(0, 60)];
}

/** @type {(error: any) => Frame} */
function failure(error) {
  const library = /^Cannot find (?:module|package) '(.*?)'/.exec(error?.message)?.[1];
  if (library) return ["missing", library];
  if (error?.code === "ERR_REQUIRE_ESM")
    return ["unfit", "it imports an ES module, which needs Node.js 20.19, or 22.12 or later"];
  if (error?.code === "ERR_REQUIRE_ASYNC_MODULE")
    return ["unfit", "it imports a module that has `await` outside a function"];
  if (error?.code === "ERR_UNSUPPORTED_TYPESCRIPT_SYNTAX")
    return ["unfit", `Node.js says: ${error.message}`];
  return ["crash", error instanceof Error ? String(error.stack) : `it threw ${shown(error)}`];
}

/**
 * Calls a draft on each of the dungeons that the numbers hold.
 * @type {(numbers: number[]) => Frame}
 */
function tried(numbers) {
  const words = [];
  for (let next = 1; next < numbers.length;) {
    const [rows, cols] = [numbers[next++], numbers[next++]];
    const grid = Array.from({ length: rows }, () => numbers.slice(next, (next += cols)));
    try {
      const [kind, text] = answer(scope.dungeon_call(grid, rows, cols));
      words.push(kind === "number" ? text : "?");
    } catch {
      words.push("x");
    }
  }
  return ["tried", `${words.join(" ")} ${turnsLeft}`];
}

module.exports = { allow, capture, prepare, answer, failure, tried, events };
