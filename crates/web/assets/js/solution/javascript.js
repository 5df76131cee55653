// Runs a JavaScript solution, inside the worker.

/** @typedef {import("#solution/worker").Frame} Frame */
/** @typedef {typeof import("../../../../source/javascript/dungeon_load.cjs")} Loader */

/** @type {Record<string, any>} */
const scope = globalThis;
const { parse } = JSON;

/** Stands in for a library, and fails only if it is really used. */
function absent(/** @type {string} */ name) {
  const fail = () => {
    throw new Error(`Cannot find module '${name}'`);
  };
  /** @type {any} */
  const library = new Proxy(class {}, { get: () => library, apply: fail, construct: fail });
  return library;
}

/** An error's places, as Node.js gives it. Each browser has a stack of its own kind. */
function place(/** @type {Error} */ error, /** @type {string} */ file) {
  const lines = (error.stack ?? "")
    .split(`${file}:`)
    .slice(1, 20)
    .map((rest) => parseInt(rest));
  if (!lines.length && error instanceof SyntaxError) {
    // Only the event of an uncaught error tells where its syntax went wrong.
    addEventListener("error", (event) => (event.preventDefault(), lines.push(event.lineno)), {
      once: true,
    });
    reportError(error);
  }
  return lines.map((line) => `\n    at ${file}:${line}`).join("");
}

/** @returns {Promise<import("#solution/worker").Runtime>} */
export async function start() {
  const module = { exports: /** @type {Loader} */ ({}) };
  let [file, printed, isObserved] = ["", "", false];
  const print = (/** @type {unknown[]} */ ...values) => {
    if (isObserved && printed.length < 10_000)
      printed += `${values.map(module.exports.shown).join(" ")}\n`;
  };
  const ours = new Set(Object.getOwnPropertyNames(scope));

  /** @type {(turns: number, act: () => [kind: string, text: string]) => Frame} */
  function attempt(turns, act) {
    let kind, text;
    try {
      module.exports.allow(turns);
      [kind, text] = act();
    } catch (error) {
      [kind, text] = module.exports.failure(error);
      if (kind === "crash" && error instanceof Error) text = error + place(error, file);
    }
    return { kind, text: text.toWellFormed(), printed: printed.toWellFormed() };
  }

  return {
    supply({ modules }) {
      for (const [, text] of modules) new Function("module", text)(module);
    },
    load: (request) =>
      attempt(request.turns, () => {
        // What the last version left in the global scope goes.
        for (const name of Object.getOwnPropertyNames(scope))
          if (!ours.has(name)) delete scope[name];
        scope.process = { argv: [], env: {}, stdout: { write: print } };
        scope.console = new Proxy({}, { get: () => print });
        file = request.file;
        const host = { require: absent, url: file, isProgram: false };
        const body = module.exports.prepare(request.code, host);
        (0, eval)(`(function () {${body}})()\n//# sourceURL=${file}`);
        return ["ready", ""];
      }),
    call(request) {
      const { tried, answer, events } = module.exports;
      if (request.do === "try") return attempt(request.turns, () => tried(request.numbers));
      const grid = parse(request.rooms);
      [printed, isObserved] = ["", Boolean(request.observe)];
      const call = () => answer(scope.dungeon_call(grid, grid.length, grid[0].length));
      const frame = attempt(request.turns, call);
      return { ...frame, events: events.splice(0).map((it) => it.toWellFormed()) };
    },
  };
}
