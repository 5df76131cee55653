// Runs a check, away from the page. The engine and the solution are both in here, since the engine
// cannot wait for another worker. `check.js` explains what happens when the solution never returns.
// An import map does not reach a worker, so its modules come in its first message.

/**
 * @typedef {{time: number, memory: number, turns: number}} Limits Milliseconds, bytes, turns of loops.
 * @typedef {Limits & {
 *   do: "load", code: string, file: string, options: string[], modules: [string, string][]
 * }} Load
 * @typedef {Limits & {do: "call", rooms: string, observe?: boolean}} Call
 * @typedef {Limits & {do: "try", numbers: number[]}} Try
 *
 * How a load or a call went. After one that is `fatal`, the runtime cannot be used again.
 * @typedef {{
 *   kind: string, text?: string, read_input?: boolean, time?: number, printed?: string,
 *   writes?: string[], events?: string[], lines?: [number, string][], fatal?: boolean
 * }} Frame
 * @typedef {{
 *   load: (request: Load) => Frame, call: (request: Call | Try) => Frame, supply?: (request: Load) => void
 * }} Runtime
 *
 * `slowness` divides every time that is measured, and multiplies every limit.
 * @typedef {{
 *   modules: {wasm: string, runtime: string}, engine: WebAssembly.Module, request: object,
 *   log: Frame[], slowness: number, python?: import("#solution/pyodide").Python
 * }} Job
 * @typedef {(
 *   | {running: number} | {frame: Frame} | {result: any}
 *   | {doing: string, done: number} | {verdict: import("#solution/report").Part[]}
 * )} News
 */

// The solution shares our globals, and may assign to them.
const post = /** @type {(news: News) => void} */ (postMessage.bind(self));
const clock = performance.now.bind(performance);

/** @type {Runtime | undefined} */
let warm;

/** @param {Job} job */
async function run({ modules, engine, request, log, slowness, python }) {
  /** @type {[typeof import("#wasm"), {start: (python: Job["python"]) => Promise<Runtime>}]} */
  const [{ connect }, { start }] = await Promise.all([
    import(modules.wasm),
    import(modules.runtime),
  ]);
  const runtime = (warm ??= await start(python));
  let replayed = 0;

  /** @param {Load | Call | Try | News & {do: "tell"}} asked */
  function serve(asked) {
    if (asked.do === "tell") return void (replayed >= log.length && post(asked));
    if (asked.do === "load") runtime.supply?.(asked);
    if (replayed < log.length) return log[replayed++];
    // Two seconds are plenty for a few rooms, however slow the language.
    const isTiny = asked.do === "call" && asked.rooms.length < 100;
    asked.time = Math.min(asked.time * slowness, isTiny ? 2000 : Infinity);
    post({ running: asked.time });
    const before = clock();
    const frame = asked.do === "load" ? runtime.load(asked) : runtime.call(asked);
    const time = clock() - before;
    if (time > asked.time && ["number", "other"].includes(frame.kind)) frame.kind = "late";
    frame.time = time / slowness;
    post({ frame });
    if (frame.fatal) throw frame;
    return frame;
  }
  post({ result: (await connect(engine, serve))("check", request) });
}

addEventListener("message", ({ data }) =>
  run(data).catch(
    (error) => error?.fatal || post({ result: { error: `The check could not run: ${error}` } }),
  ),
);

export {};
