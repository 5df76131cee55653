// The list of views.

import { catalogue } from "#engine";
import { compareView } from "#views/compare";
import { courseView } from "#views/course";
import { pitfallsView } from "#views/pitfalls";
import { problemView } from "#views/problem";
import { quizView } from "#views/quiz";
import { raceView } from "#views/race";
import { solutionView } from "#views/solution";
import { strategiesView } from "#views/strategies";

/**
 * What a view is given. It is built afresh whenever the place changes, so it puts the user's work
 * in `kept`. `edit` opens the editor, and `signal` tells it that it is gone. A figure in a lesson
 * is a view too, which opens at `step`.
 * @typedef {{
 *   place: import("#address").Place, kept: import("#storage").Store, signal: AbortSignal,
 *   go: (change: Partial<import("#address").Place>, isNew?: boolean) => void, edit: () => void,
 *   build: Builder, step?: number
 * }} Context
 * @typedef {(context: Context) => HTMLElement} Builder
 *
 * A view is reached by any of its choices. `parts` are those of the address that are its own.
 * @typedef {{
 *   title: string, choices: string[], usual?: string, hasNoDungeon?: boolean,
 *   parts?: ("lesson" | "problem" | "file")[], build: Builder
 * }} View
 */

const names = (/** @type {{name: string}[]} */ list) => list.map(({ name }) => name);

/** @type {View[]} */
export const VIEWS = [
  {
    title: "Course",
    choices: ["course"],
    parts: ["lesson"],
    hasNoDungeon: true,
    build: courseView,
  },
  { title: "The problem", choices: ["problem"], build: problemView },
  {
    title: "Strategies",
    choices: names(catalogue.strategies),
    usual: "table",
    build: strategiesView,
  },
  { title: "Side by side", choices: ["side-by-side"], build: raceView },
  { title: "Compare", choices: ["compare"], hasNoDungeon: true, build: compareView },
  { title: "Quiz", choices: ["quiz"], build: quizView },
  { title: "Pitfalls", choices: names(catalogue.pitfalls), build: pitfallsView },
  {
    title: "Your solution",
    choices: ["solution"],
    parts: ["problem", "file"],
    hasNoDungeon: true,
    build: solutionView,
  },
];

/** @type {(choice: string) => View} */
export const viewOf = (choice) => VIEWS.find(({ choices }) => choices.includes(choice)) ?? VIEWS[1];

/** @type {Builder} */
export const build = (context) => viewOf(context.place.view).build(context);
