// How far the learner has come. Their code is in `solution/drafts.js`.

import { forGood } from "#storage";

/** @typedef {{problem: string, file: string}} Piece A piece of code, in any language. */

/** The lessons that are done, by names that would outlast a change of their order. */
export const lessonsDone = forGood("lessons done", /** @type {string[]} */ ([]));

/** The exercises that are done. */
export const accepted = forGood("accepted", /** @type {string[]} */ ([]));

/** What the quizzes in the lessons keep, by name. */
export const quizzes = forGood("lesson quizzes", /** @type {Record<string, any>} */ ({}));

export const lastWorkedOn = forGood("last worked on", /** @type {Partial<Piece>} */ ({}));

/** @type {(list: import("#storage").Slot<string[]>, ...names: string[]) => void} */
export const addTo = (list, ...names) => list.set([...new Set([...list.get(), ...names])]);

/**
 * The classic has many exercises, each with a file of its own. Any other problem is one exercise.
 * @type {(piece: Piece) => string}
 */
const nameOf = ({ problem, file }) => (problem === "classic" ? `classic ${file}` : problem);

export const accept = (/** @type {Piece} */ piece) => addTo(accepted, nameOf(piece));
export const isSolved = (/** @type {Piece} */ piece) => accepted.get().includes(nameOf(piece));

/** @type {import("#storage").Store} */
export const inQuizzes = (name, fallback) => ({
  get: () => quizzes.get()[name] ?? fallback,
  set: (value) => quizzes.set({ ...quizzes.get(), [name]: value }),
  isStored: quizzes.isStored,
});
