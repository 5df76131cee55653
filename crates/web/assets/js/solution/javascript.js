// Runs a JavaScript solution, inside the worker.

/** @typedef {import("#solution/worker").Frame} Frame */
/** @typedef {typeof import("../../../../source/javascript/dungeon_load.cjs")} Loader */

/** @type {Record<string, any>} */
const scope = globalThis;
const { parse } = JSON;

const WAITS =
  "It is a program that waits, with `await`, a promise or a timer, and the page cannot run that. " +
  'Read the input with `require("fs").readFileSync(0, "utf8")`.';

/** An error's places, as Node.js gives it. Each browser has a stack of its own kind. */
function place(/** @type {Error} */ error, /** @type {string} */ file) {
  const lines = (error.stack ?? "")
    .split(`${file}:`)
    .slice(1, 20)
    .map((rest) => parseInt(rest));
  // WebKit leaves evaluated code out of a stack.
  if (!lines.length && "line" in error) lines.push(Number(error.line));
  if (!lines.length && error instanceof SyntaxError) {
    // Only the event of an uncaught error tells where its syntax went wrong.
    addEventListener("error", (event) => (event.preventDefault(), lines.push(event.lineno)), {
      once: true,
    });
    reportError(error);
  }
  return lines.map((line) => `\n    at ${file}:${line}`).join("");
}

/** @type {(body: string, file: string) => () => void} */
function compile(body, file) {
  try {
    return (0, eval)(`(function () {${body}\n})\n//# sourceURL=${file}`);
  } catch (error) {
    // WebKit gives the line of `eval`. `Function` gives the code's, after two lines of its own.
    if (!("line" in Object(error))) throw error;
    try {
      new Function(body);
    } catch (again) {
      Object(error).line = Object(again).line - 2;
    }
    throw error;
  }
}

/** @type {import("#solution/worker").Start} */
export async function start({ modules }, flooded) {
  /** @type {typeof import("#solution/node")} */
  const { Exit, node } = await import(modules.node);
  const module = { exports: /** @type {Loader} */ ({}) };
  let [file, printed] = ["", () => ""];
  const ours = new Set(Object.getOwnPropertyNames(scope));

  /** @type {(request: {turns: number, observe?: boolean}, act: () => [kind: string, text: string]) => Frame} */
  function attempt({ turns, observe }, act) {
    let kind, text;
    try {
      module.exports.allow(turns);
      [kind, text] = act();
    } catch (error) {
      [kind, text] = module.exports.failure(error);
      if (kind === "crash" && error instanceof Error) text = error + place(error, file);
      if (error instanceof Exit) text = `it called process.exit(${error.status})`;
    }
    const shown = observe ? printed().slice(0, 10_000) : "";
    return { kind, text: text.toWellFormed(), printed: shown.toWellFormed() };
  }

  /** @type {(request: import("#solution/worker").Load) => [kind: string, text: string]} */
  function load({ code, mode, input = "" }) {
    // What the last version left in the global scope goes.
    for (const name of Object.getOwnPropertyNames(scope)) if (!ours.has(name)) delete scope[name];
    const isProgram = mode !== "function";
    if (isProgram && /^(?!\s*\/[/*]).*(\bawait |\.then\(|\bset(Timeout|Immediate)\()/m.test(code))
      return ["unfit", WAITS];
    const { process, require, deliver } = node(input);
    Object.assign(scope, { process, global: scope });
    printed = module.exports.capture(isProgram, flooded);
    const body = module.exports.prepare(code, { require, url: file, isProgram });
    const run = compile(body, file);
    if (mode === "function") run();
    if (mode !== "program") return ["ready", ""];
    try {
      run();
      deliver();
    } catch (error) {
      if (!(error instanceof Exit) || error.status) throw error;
    }
    return ["printed", printed()];
  }

  return {
    supply({ modules }) {
      for (const [, text] of modules) new Function("module", text)(module);
    },
    load(request) {
      file = request.file;
      return attempt(request, () => load(request));
    },
    call(request) {
      const { tried, answer, events } = module.exports;
      if (request.do === "try") return attempt(request, () => tried(request.numbers));
      const grid = parse(request.rooms);
      const call = () => answer(scope.dungeon_call(grid, grid.length, grid[0].length));
      const frame = attempt(request, call);
      return { ...frame, events: events.splice(0).map((it) => it.toWellFormed()) };
    },
  };
}
