// Checking or measuring a solution in a worker.
//
// A worker whose solution runs past its limit is ended. A new one is given every reply so far, and
// "late" for the last. The engine asks the same questions again, and so comes to where it was.

import { compiled, teachers } from "#engine";
import { fetchPython, forgetPython } from "#solution/pyodide";

/** @typedef {import("#solution/worker").Frame} Frame */

/**
 * Python is slower in a browser, so its clock is too. It also ends its own loops, given a moment.
 * @type {Record<string, {runtime: string, slowness: number, grace: number}>}
 */
const LANGUAGES = {
  Python: { runtime: "#solution/python", slowness: 3, grace: 1500 },
  JavaScript: { runtime: "#solution/javascript", slowness: 1, grace: 50 },
};

/** How long a runtime may take to start, in milliseconds. */
const START_LIMIT = 120_000;

/** Its address starts with `data:`, so it has no origin, and no way to the page's storage. */
const WORKER = import.meta.resolve("#solution/worker");

/**
 * Workers that finished a check, by their runtimes. Starting Python takes seconds.
 * @type {Map<string, Worker>}
 */
const idle = new Map();

/**
 * @typedef {{code: string, language: string, problem: string}} Solution
 * @typedef {{family: string, sides: number[], strategies: string[]}} Sweep
 * @typedef {(news: {doing: string, done?: number} | {verdict: import("#solution/report").Part[]}) => void} Tell
 */

/** @type {(solution: Solution) => object} */
const requestFor = ({ code, language, problem }) => ({
  code: code.toWellFormed(),
  is_python: language === "Python",
  problem: teachers(problem) ?? { name: problem },
});

/**
 * It fails if the code cannot be tried.
 * @type {(solution: Solution, tell: Tell, signal: AbortSignal) => Promise<import("#solution/report").Report>}
 */
export const check = (solution, tell, signal) =>
  work("check", requestFor(solution), solution.language, tell, signal);

/**
 * Measures the solution, or with none, the strategies.
 * @param {Sweep} sweep
 * @param {Solution | undefined} solution
 * @param {(news: {doing: string} | {figure: import("#views/compare").Figure}) => void} tell
 * @param {AbortSignal} signal
 * @returns {Promise<unknown>}
 */
export function measure(sweep, solution, tell, signal) {
  const language = solution?.language ?? "JavaScript";
  // The worker tells of Python's times as if they were outside a browser.
  const inThisBrowser = (/** @type {any} */ news) => {
    if (news.figure) news.figure.ms *= LANGUAGES[language].slowness;
    tell(news);
  };
  const request = { ...sweep, solution: solution && requestFor(solution) };
  return work("compare", request, language, inThisBrowser, signal);
}

/**
 * @param {import("#solution/worker").Job["entry"]} entry
 * @param {object} request
 * @param {string} language
 * @param {Tell} tell
 * @param {AbortSignal} signal
 * @returns {Promise<any>} What the engine's entry gives.
 */
async function work(entry, request, language, tell, signal) {
  const { runtime, slowness, grace } = LANGUAGES[language];
  const isPython = language === "Python";
  const python = isPython
    ? await fetchPython((doing, done) => tell({ doing, done }), signal)
    : undefined;
  tell({ doing: `Starting ${language}` });

  /** @type {import("#solution/worker").Job} */
  const job = {
    modules: {
      wasm: import.meta.resolve("#wasm"),
      node: import.meta.resolve("#solution/node"),
      runtime: import.meta.resolve(runtime),
    },
    entry,
    request,
    log: [],
    engine: compiled,
    slowness,
    python,
  };
  for (;;) {
    signal.throwIfAborted();
    const result = await attempt(job, grace, tell, signal);
    if (!result) continue;
    if (!("error" in result)) return result;
    if (job.log.length) throw new Error(result.error);
    if (isPython) forgetPython();
    const cause = isPython ? "Its files may be damaged or cut short. " : "";
    throw new Error(`${language} did not start. ${cause}Try again. (${result.error})`);
  }
}

/**
 * Runs one worker, and adds to the job's log.
 * @param {import("#solution/worker").Job} job
 * @param {number} grace
 * @param {Tell} tell
 * @param {AbortSignal} signal
 * @returns {Promise<import("#solution/report").Report | {error: string} | undefined>} Nothing if the
 *   worker had to be ended.
 */
function attempt(job, grace, tell, signal) {
  const worker = idle.get(job.modules.runtime) ?? new Worker(WORKER, { type: "module" });
  idle.delete(job.modules.runtime);
  let [timer, kind] = [0, "late"];
  return new Promise((resolve) => {
    const end = (/** @type {any} */ result = undefined) => {
      clearTimeout(timer);
      worker.onmessage = null;
      signal.removeEventListener("abort", stop);
      if (result && !result.error) idle.set(job.modules.runtime, worker);
      else worker.terminate();
      resolve(result);
    };
    const stop = () => end();
    /** @param {number} limit */
    function watch(limit) {
      const giveUp = () => {
        job.log.push({ kind, time: limit / job.slowness });
        end();
      };
      clearTimeout(timer);
      kind = "late";
      // If it was the page that was busy, the reply is waiting, and comes before the second timer.
      timer = window.setTimeout(() => (timer = window.setTimeout(giveUp, grace)), limit);
    }
    worker.onmessage = (/** @type {MessageEvent<import("#solution/worker").News>} */ { data }) => {
      if ("running" in data) return watch(data.running);
      if ("flooded" in data) return void (kind = "flood");
      if ("result" in data) return end(data.result);
      if (!("frame" in data)) return tell(/** @type {Parameters<Tell>[0]} */ (data));
      clearTimeout(timer);
      job.log.push(data.frame);
      if (data.frame.fatal) end();
    };
    worker.onerror = (event) => {
      event.preventDefault();
      end({ error: event.message ?? "this browser refuses to run a worker" });
    };
    signal.addEventListener("abort", stop);
    worker.postMessage(job);
    const slow = { error: `it was not ready after ${START_LIMIT / 1000} seconds` };
    timer = window.setTimeout(() => end(slow), START_LIMIT);
  });
}
