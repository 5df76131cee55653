// Runs a check or a comparison, away from the page. The engine and the solution are both in here, since the engine
// cannot wait for another worker. `check.js` explains what happens when the solution never returns.
// An import map does not reach a worker, so its modules come in its first message.

/**
 * A limit is in milliseconds, bytes, or turns of loops. `area` is that of the dungeon, if there is one.
 * @typedef {{time: number, memory: number, turns: number, area?: number, observe?: boolean}} Limits
 * @typedef {Limits & {
 *   do: "load", mode: "function" | "compile" | "program", code: string, file: string,
 *   options: string[], modules: [string, string][], input?: string
 * }} Load
 * @typedef {Limits & {do: "call", rooms: string}} Call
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
 * @typedef {(job: Job, flooded: () => void) => Promise<Runtime>} Start
 *
 * `slowness` divides every time that is measured, and multiplies every limit.
 * @typedef {{
 *   modules: {wasm: string, node: string, runtime: string}, engine: WebAssembly.Module,
 *   entry: "check" | "compare", request: object, log: Frame[], slowness: number,
 *   python?: import("#solution/pyodide").Python
 * }} Job
 * @typedef {(
 *   | {running: number} | {flooded: true} | {frame: Frame} | {result: any}
 *   | {doing: string, done: number} | {verdict: import("#solution/report").Part[]}
 *   | {figure: import("#views/compare").Figure}
 * )} News
 */

// The solution shares our globals, and may assign to them.
const post = /** @type {(news: News) => void} */ (postMessage.bind(self));
const clock = performance.now.bind(performance);

/** @type {Runtime | undefined} */
let warm;
/** Whether the solution has printed a great deal on this dungeon. */
let hasFlooded = false;

function flooded() {
  if (!hasFlooded) post({ flooded: true });
  hasFlooded = true;
}

/** @param {Job} job */
async function run(job) {
  const { modules, engine, entry, request, log, slowness } = job;
  /** @type {[typeof import("#wasm"), {start: Start}]} */
  const [{ connect }, { start }] = await Promise.all([
    import(modules.wasm),
    import(modules.runtime),
  ]);
  const runtime = (warm ??= await start(job, flooded));
  let replayed = 0;

  /** @param {Load | Call | Try | News & {do: "tell"} | {do: "clock"}} asked */
  function serve(asked) {
    if (asked.do === "clock") return clock();
    if (asked.do === "tell") return void (replayed >= log.length && post(asked));
    if (asked.do === "load") runtime.supply?.(asked);
    if (replayed < log.length) return log[replayed++];
    // Two seconds are plenty for a few rooms, however slow the language.
    const isTiny = asked.area !== undefined && asked.area <= 25;
    asked.time = Math.min(asked.time * slowness, isTiny ? 2000 : Infinity);
    post({ running: asked.time });
    hasFlooded = false;
    const before = clock();
    const frame = asked.do === "load" ? runtime.load(asked) : runtime.call(asked);
    const time = clock() - before;
    if (time > asked.time && ["number", "other", "printed"].includes(frame.kind))
      frame.kind = hasFlooded ? "flood" : "late";
    frame.time = time / slowness;
    post({ frame });
    if (frame.fatal) throw frame;
    return frame;
  }
  post({ result: (await connect(engine, serve))(entry, request) });
}

addEventListener("message", ({ data }) =>
  run(data).catch((error) => error?.fatal || post({ result: { error: String(error) } })),
);

export {};
