// The latest check and the editor. Both outlast the view, and a check runs on behind other views.

import { data, unpack } from "#data";
import { accept } from "#progress";
import { check } from "#solution/check";
import { forThisTab } from "#storage";

/**
 * @typedef {import("#progress").Piece & {code: string, language: string}} Solution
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

/** @param {Check} state */
function finish(state) {
  finished.set(state);
  update(state);
}

export function stop() {
  running.abort();
  const { name, code, verdict } = latest;
  finish({ name, code, verdict, error: "The check was stopped." });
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
    (error) => ({ verdict: latest.verdict, error: String(error.message) }),
  );
  if (signal.aborted) return;
  if ("report" in outcome && outcome.report.verdict === "accepted") accept(solution);
  finish({ ...about, ...outcome });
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
