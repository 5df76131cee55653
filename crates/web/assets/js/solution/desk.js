// The latest check and the editor. Both outlast the view, and a check runs on behind other views.

import { data, unpack } from "#data";
import { check } from "#solution/check";
import { forThisTab } from "#storage";

/**
 * @typedef {{code: string, language: string, problem: string}} Solution
 * @typedef {{
 *   name: string, code: string, doing?: string, done?: number, error?: string,
 *   verdict?: import("#solution/report").Part[], report?: import("#solution/report").Report
 * }} Check
 */

const finished = forThisTab("check", /** @type {Check} */ ({ name: "", code: "" }));
let latest = finished.get();
let running = new AbortController();

/** Its event is `change`. */
export const changes = new EventTarget();

/** @type {(name: string) => Check | undefined} */
export const checkOf = (name) => (latest.name === name ? latest : undefined);

/** @param {Check} state */
function update(state) {
  latest = state;
  changes.dispatchEvent(new Event("change"));
}

export function stop() {
  running.abort();
  update({ name: latest.name, code: latest.code, error: "The check was stopped." });
}

/**
 * @param {string} name
 * @param {Solution} solution
 */
export async function start(name, solution) {
  running.abort();
  const { signal } = (running = new AbortController());
  const about = { name, code: solution.code };
  update({ ...about, doing: "Starting" });
  const tell = (/** @type {object} */ news) =>
    signal.aborted || update({ ...latest, done: undefined, ...news });
  const outcome = await check(solution, tell, signal).then(
    (report) => ({ report }),
    (error) => ({ error: String(error.message) }),
  );
  if (signal.aborted) return;
  finished.set({ ...about, ...outcome });
  update({ ...about, ...outcome });
}

/** The editor is large, so it is unpacked only when it is wanted. */
let editor = /** @type {Promise<typeof import("../../../editor/editor.js")> | undefined} */ (
  undefined
);

/** @returns {NonNullable<typeof editor>} */
export const loadEditor = () =>
  (editor ??= unpack(data.editor).then(
    (bytes) => import(URL.createObjectURL(new Blob([bytes], { type: "text/javascript" }))),
  ));
