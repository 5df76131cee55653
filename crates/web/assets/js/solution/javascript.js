// Runs a JavaScript solution, inside the worker.

/** @typedef {import("#solution/worker").Frame} Frame */

const FILE = "solution.js";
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
const { parse, stringify } = JSON;

class Missing extends Error {}

/** Stands in for a library, and fails only if it is really used. */
function absent(/** @type {string} */ name) {
  const fail = () => {
    throw new Missing(name);
  };
  /** @type {any} */
  const library = new Proxy(class {}, { get: () => library, apply: fail, construct: fail });
  return library;
}

/** @type {(value: unknown) => string} */
function shown(value) {
  if (typeof value !== "object") return String(value);
  try {
    const plain = (/** @type {string} */ _, /** @type {any} */ it) =>
      it instanceof Map || it instanceof Set
        ? [...it]
        : Number.isFinite(it) || typeof it === "object"
          ? it
          : String(it);
    return stringify(value, plain).replace(/"(-?Infinity|NaN|undefined)"/g, "$1");
  } catch {
    return "[an object]";
  }
}

/** @type {(error: unknown, code: string) => Frame} */
function failure(error, code) {
  if (error instanceof Missing) return { kind: "missing", text: error.message };
  if (!(error instanceof Error)) return { kind: "crash", text: `it threw ${shown(error)}` };
  let line = Number(/solution\.js:(\d+)/.exec(error.stack ?? "")?.[1]);
  if (!line && error instanceof SyntaxError) {
    // Only the event of an uncaught error tells where its syntax went wrong.
    addEventListener("error", (event) => (event.preventDefault(), (line = event.lineno)), {
      once: true,
    });
    reportError(error);
  }
  const text = line ? `\n  line ${line}: ${code.split("\n")[line - 1]?.trim() ?? ""}` : "";
  return { kind: "crash", text: `${error}${text}`.toWellFormed(), line: line || undefined };
}

/** @returns {Promise<import("#solution/worker").Runtime>} */
export async function start() {
  let [code, printed, ticksLeft, isObserved] = ["", "", 0, false];
  const print = (/** @type {unknown[]} */ ...values) => {
    if (isObserved && printed.length < 10_000) printed += `${values.map(shown).join(" ")}\n`;
  };
  const ours = new Set(Object.getOwnPropertyNames(scope));

  /** Takes away what the last version left in the global scope, and supplies what it may expect. */
  function reset() {
    for (const name of Object.getOwnPropertyNames(scope)) if (!ours.has(name)) delete scope[name];
    for (const [name, library] of Object.entries(SUPPLIED)) scope[name] = absent(library);
    const module = { exports: {} };
    Object.assign(scope, {
      module,
      exports: module.exports,
      require: absent,
      process: { argv: [], env: {}, stdout: { write: print } },
      console: new Proxy({}, { get: () => print }),
      dungeon_meta: { url: FILE },
      dungeon_tick() {
        if (--ticksLeft < 0) throw new Error("the loop looks endless");
        return true;
      },
    });
  }

  /** @type {(act: () => Frame) => Frame} */
  function attempt(act) {
    try {
      return act();
    } catch (error) {
      return failure(error, code);
    }
  }

  return {
    load: (request) =>
      attempt(() => {
        reset();
        [code, ticksLeft] = [request.code, 100_000];
        (0, eval)(`(function () {${code.replace(/^#!/, "//")}})()\n//# sourceURL=${FILE}`);
        return { kind: "ready" };
      }),
    call({ rooms, observe }) {
      const grid = parse(rooms);
      [printed, isObserved, ticksLeft] = ["", observe, 5000 + 500 * grid.length * grid[0].length];
      const frame = attempt(() => {
        const value = scope.dungeon_call(grid, grid.length, grid[0].length);
        if (typeof value === "number" || typeof value === "bigint")
          return { kind: "number", text: String(value) };
        const text =
          typeof value === "string" ? `'${value.slice(0, 60)}' (text)` : shown(value).slice(0, 60);
        return { kind: "other", text: text.toWellFormed() };
      });
      return { ...frame, printed: printed.toWellFormed() };
    },
  };
}
