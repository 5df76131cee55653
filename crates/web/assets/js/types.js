// The data that `lesson.rs` and `page.rs` make, and the shapes that the modules share.

/**
 * @typedef {number[][]} Grid
 * @typedef {[row: number, col: number, value: number]} Stop
 * @typedef {{row: number, col: number}} At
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
 * ) & {text: string, file: string | null, line: number, work: number}} Step
 *
 * @typedef {{rooms: Grid, steps: Step[]}} Recording
 * @typedef {Recording & {health: number, note: string | null}} Run
 * @typedef {{rooms: Grid, health: number, needs: Grid, walk: Stop[]}} Solved
 * @typedef {{
 *   claimed: number, steps: Step[], wrong_step: number | null, finding: string, own_walk: Stop[] | null
 * }} Misstep
 * @typedef {{working: string, slips: [value: number, reason: string][]}} Question
 * @typedef {Solved & {
 *   deaths: [row: number, col: number][], quiz: Question[][],
 *   runs: Record<string, Run | {skipped: string}>, missteps: Record<string, Misstep>
 * }} Lesson
 *
 * @typedef {{name: string, idea: string, sources: [name: string, text: string][]}} About
 * @typedef {{
 *   strategies: (About & {time: string, space: string})[],
 *   pitfalls: (About & {tempts: string, fails: string, repair: string, example: Solved & Misstep})[],
 *   families: string[], max_side: number
 * }} Catalogue
 * @typedef {{live: boolean, opening: string | null, lesson: Lesson, catalogue: Catalogue}} Data
 */

/**
 * What a view is given. `choice` is the strategy or pitfall that is picked within it, and `own`
 * is whether pitfalls run on the page's dungeon instead of their counterexamples.
 * @typedef {{
 *   lesson: Lesson, catalogue: Catalogue, live: boolean, choice: string, own: boolean,
 *   choose: (choice: string, own?: boolean) => void, edit: () => void, signal: AbortSignal
 * }} Context
 */

/**
 * A drawing of a run. `draw` shows it after so many steps, and gives the numbers it then holds.
 * `opening` is said before the first step.
 * @typedef {{
 *   board: HTMLElement, aside?: HTMLElement, opening: string, key: string,
 *   draw: (taken: number) => number
 * }} Picture
 */

export {};
