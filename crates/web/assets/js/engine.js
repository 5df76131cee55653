// What the page asks the engine. `crates/lesson/src/tutor.rs` answers.

import { data, unpack } from "#data";
import { connect } from "#wasm";

/**
 * @typedef {import("#data").Grid} Grid
 * @typedef {[row: number, col: number]} Room
 * @typedef {[row: number, col: number, value: number]} Stop
 * @typedef {{row: number, col: number}} At
 * @typedef {{error: string}} Refusal
 *
 * @typedef {(
 *   | At & {kind: "settle", below: number | null, right: number | null, need: number}
 *   | {kind: "diagonal", rooms: Stop[]}
 *   | At & {kind: "call"}
 *   | At & {kind: "memo-hit", need: number, saved: number}
 *   | {kind: "guess", low: number, high: number, guess: number}
 *   | At & {kind: "reach", health: number | null}
 *   | {kind: "judge", guess: number, enough: boolean}
 *   | {kind: "route", moves: string, need: number, best: boolean}
 *   | At & {kind: "drop", need: number, gained: number}
 *   | At & {kind: "keep", arrivals: [need: number, gained: number][]}
 *   | {kind: "corner", rows: number, cols: number}
 *   | {kind: "bound", health: number}
 *   | {kind: "band", health: number, enough: boolean}
 * )} Step
 *
 * @typedef {{event: Step, text: string, work: number, lit: [file: string, line: number] | null}} Moment
 * @typedef {{name: string, lines: [number: number, text: string][]}[]} Listing
 * @typedef {{
 *   name: string, rooms: Grid, health: number, length: number, listing: Listing,
 *   milestones: [index: number, step: Step][], remark?: string | null,
 *   wrong_step?: number | null, finding?: string, walk?: Stop[] | null,
 *   steps: (from?: number, to?: number) => Step[], after: (taken: number) => Moment | null
 * }} Run
 */

export const compiled = await WebAssembly.compile(await unpack(data.engine));
const call = await connect(compiled);
const ask = (/** @type {object} */ request) => call("answer", request);

/**
 * Each has a starter in each language.
 * @type {{name: string, statement: string, Python: string, JavaScript: string}[]}
 */
export const problems = call("problems", data.problems);

/** @type {(name: string) => (typeof data.problems)[number] | undefined} */
export const teachers = (name) => data.problems.find((it) => it.name === name);

/**
 * @type {{
 *   strategies: {name: string, idea: string, time: string, space: string}[],
 *   pitfalls: {
 *     name: string, idea: string, tempts: string, fails: string, repair: string, counterexample: Grid
 *   }[],
 *   families: string[], max_side: number
 * }}
 */
export const catalogue = ask({ ask: "catalogue" });

/** @typedef {{rooms: Grid, count: number}} Reading The first dungeon, and how many there are. */
/** @typedef {Reading | Refusal & {choices?: Reading[]}} ReadResult */

/** @type {(pasted: {text: string, format?: string, skip_header?: boolean}) => ReadResult} */
export const read = (pasted) => ask({ ask: "read", ...pasted, text: pasted.text.toWellFormed() });

/** @type {(recipe: {family: string, rows: number, cols: number, seed: number}) => {rooms: Grid} | Refusal} */
export const random = (recipe) => ask({ ask: "random", ...recipe });

/**
 * @type {(rooms: Grid) => {
 *   health: number, needs: Grid, walk: Stop[], deaths: Room[], enough: string, no_less: string
 * }}
 */
export const solve = (rooms) => ask({ ask: "solve", rooms });

/**
 * @type {(rooms: Grid, room: Room) => {
 *   working: string, slips: [value: number, reason: string][], hint: string
 * }}
 */
export const question = (rooms, [row, col]) => ask({ ask: "question", rooms, row, col });

/**
 * @type {(problem: string, rooms: Grid) => {
 *   names: string[], answer: number, cells: {at: Room, value: number, reads: Room[], working: string}[]
 * }}
 */
export const filling = (problem, rooms) => ask({ ask: "filling", problem, rooms });

/**
 * Runs a strategy or a pitfall. Its steps stay in the engine until they are wanted.
 * @param {string} name
 * @param {Grid} rooms
 * @returns {Run | Refusal}
 */
export function record(name, rooms) {
  const run = { name, rooms: JSON.stringify(rooms) };
  const outline = ask({ ask: "outline", run });
  if ("error" in outline) return outline;
  return {
    name,
    rooms,
    ...outline,
    steps: (from = 0, to = outline.length) => ask({ ask: "events", run, from, to }),
    after: (taken) => (taken ? ask({ ask: "moment", run, index: taken - 1 }) : null),
  };
}
