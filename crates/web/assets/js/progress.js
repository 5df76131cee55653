// How far the learner has come. Their code is in `solution/drafts.js`.

import { forGood } from "#storage";

/** @typedef {{problem: string, file: string}} Piece A piece of code, in any language. */

/** The lessons that are done, by names that would outlast a change of their order. */
export const lessonsDone = forGood("lessons done", /** @type {string[]} */ ([]));

/** Each is a problem's name, a space, and the name of the file if it has one. */
export const accepted = forGood("accepted", /** @type {string[]} */ ([]));

/** What the quizzes in the lessons keep, by name. */
export const quizzes = forGood("lesson quizzes", /** @type {Record<string, any>} */ ({}));

export const lastWorkedOn = forGood("last worked on", /** @type {Partial<Piece>} */ ({}));

/** @type {(list: import("#storage").Slot<string[]>, ...names: string[]) => void} */
export const addTo = (list, ...names) => list.set([...new Set([...list.get(), ...names])]);

/** @type {(piece: Piece) => void} */
export const accept = ({ problem, file }) => addTo(accepted, `${problem} ${file}`);

/**
 * The classic has many exercises, each with a file of its own. Any other problem is one exercise.
 * @type {(piece: Piece) => boolean}
 */
export const isSolved = ({ problem, file }) =>
  accepted
    .get()
    .some((it) =>
      problem === "classic" ? it === `classic ${file}` : it.startsWith(`${problem} `),
    );

/** @type {import("#storage").Store} */
export const inQuizzes = (name, fallback) => ({
  get: () => quizzes.get()[name] ?? fallback,
  set: (value) => quizzes.set({ ...quizzes.get(), [name]: value }),
  isStored: quizzes.isStored,
});
