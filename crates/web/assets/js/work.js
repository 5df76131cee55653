// All of a learner's work as one file, to carry to another browser. `docs/page.md` gives its format.

import { accepted, addTo, lastWorkedOn, lessonsDone, quizzes } from "#progress";
import { Folder, drafts } from "#solution/drafts";

const [FORMAT, VERSION] = ["dungeon-game work", 1];
const NAME = /^(.+?) (Python|JavaScript) (.*)$/;

/** @returns {string} */
export function packWork() {
  const work = {
    format: FORMAT,
    version: VERSION,
    code: drafts.get(),
    accepted: accepted.get(),
    lessons: lessonsDone.get(),
    quizzes: quizzes.get(),
    last: lastWorkedOn.get(),
  };
  return JSON.stringify(work, null, 1);
}

/** @type {(it: any) => boolean} */
const isRecord = (it) => it?.constructor === Object;
/** @type {(it: unknown) => boolean} */
const areTexts = (it) => Array.isArray(it) && it.every((item) => typeof item === "string");

/**
 * Adds the work to what is here, of which nothing is lost. A file that is refused changes nothing.
 * @param {string} text
 */
export function unpackWork(text) {
  const work = JSON.parse(text);
  if (work?.format !== FORMAT) throw new Error("it was not made by “Download all my work”");
  if (work.version > VERSION) throw new Error("it was made by a newer page than this one");
  const isWhole =
    [work.code, work.quizzes, work.last].every(isRecord) &&
    [work.accepted, work.lessons, Object.values(work.code), Object.values(work.last)].every(
      areTexts,
    ) &&
    Object.keys(work.code).every((name) => NAME.test(name)) &&
    Object.entries(work.quizzes).every(([name, it]) =>
      isRecord(name.startsWith("quiz") ? it?.results : it),
    );
  if (!isWhole) throw new Error("a part of it is missing or damaged");

  // Versions come before the files that they were set aside from, and so keep their numbers.
  for (const name of Object.keys(work.code).sort().reverse()) {
    const [, problem, language, file] = NAME.exec(name) ?? [];
    new Folder(problem, language).receive(file, work.code[name]);
  }
  addTo(accepted, ...work.accepted);
  addTo(lessonsDone, ...work.lessons);
  const filled = (/** @type {any} */ quiz) => Object.keys(quiz?.results ?? {}).length;
  const here = quizzes.get();
  const further = Object.entries(work.quizzes).filter(
    ([name, it]) => filled(it) > filled(here[name]),
  );
  quizzes.set({ ...here, ...Object.fromEntries(further) });
  if (work.last.problem) lastWorkedOn.set(work.last);
}
