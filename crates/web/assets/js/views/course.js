// The course: its list of lessons, and the one that is open.

import { linkTo } from "#address";
import { EXERCISES } from "#course/exercises";
import { doneMark, lesson } from "#course/lesson";
import { data } from "#data";
import { el, viewRoot } from "#dom";
import { files } from "#files";
import { isSolved, lastWorkedOn, lessonsDone as done } from "#progress";

/** @typedef {(typeof data.lessons)[number]} Lesson */

const nameOf = (/** @type {Lesson} */ { file }) => file.replace(/^\d\w*-|\.md$/g, "");
const isDone = (/** @type {Lesson} */ it) => done.get().includes(nameOf(it));

/** @type {(it: Lesson, is: boolean) => void} */
function setDone(it, is) {
  const others = done.get().filter((name) => name !== nameOf(it));
  done.set(is ? [...others, nameOf(it)] : others);
}

/**
 * How many of a lesson's exercises were accepted. Some are meant to be rejected, so there is no total.
 * @param {Lesson} it
 * @returns {HTMLElement | false}
 */
function score({ number }) {
  const { length } = EXERCISES.filter((it) => it.lesson === number && isSolved(it));
  return length > 0 && el("small", { class: "solved" }, ` (${length} solved)`);
}

/**
 * Where to go from the contents: the next lesson, the last code, and a teacher's problems.
 * @param {import("#address").Place} place
 * @returns {HTMLElement}
 */
function waysOn(place) {
  /** @type {(label: string, change: Partial<typeof place>) => HTMLElement} */
  const way = (label, change) =>
    el(
      "span",
      {},
      el("a", { class: "exercise", href: linkTo({ ...place, ...change }) }, label),
      doneMark(change),
    );
  const next = data.lessons.find((it) => it.number && !isDone(it))?.number;
  const last = lastWorkedOn.get();
  return el(
    "p",
    { class: "controls" },
    next && way(`${next === "1" ? "Start" : "Go on"} with lesson ${next}`, { lesson: next }),
    last.problem && way("Go on with your code", { ...last, view: "solution" }),
    ...data.problems.map(({ name }) =>
      way(`Your teacher’s problem: ${name}`, { view: "solution", problem: name, file: "" }),
    ),
  );
}

/**
 * Puts the reader back where they were, with the same answers open.
 * @param {HTMLElement} article
 * @param {import("#storage").Slot<{top: number, open: boolean[]}>} reading
 * @param {AbortSignal} signal
 */
function resume(article, reading, signal) {
  const folds = [...article.querySelectorAll("details")];
  const { top, open } = reading.get();
  folds.forEach((fold, index) => (fold.open = open[index] ?? false));
  // In a small window it is the page that scrolls.
  const scroller = () =>
    getComputedStyle(article).overflowY === "auto" ? article : document.documentElement;
  const keep = () => reading.set({ top: scroller().scrollTop, open: folds.map((it) => it.open) });
  queueMicrotask(() => {
    scroller().scrollTop = top;
    for (const event of ["scroll", "toggle"])
      addEventListener(event, keep, { signal, capture: true });
  });
}

/** @type {import("#views/index").Builder} */
export function courseView(context) {
  const { place, kept, signal } = context;
  const open = data.lessons.find(({ number }) => number === place.lesson) ?? data.lessons[0];
  const href = (/** @type {Lesson} */ to) => linkTo({ ...place, lesson: to.number });

  const list = el("nav", { class: "lessons", "aria-label": "Lessons" });
  const item = (/** @type {Lesson} */ it) =>
    el(
      "a",
      { href: href(it), "aria-current": it === open && "page", class: isDone(it) && "done" },
      it.number ? it.title : "Contents",
      score(it),
    );
  const drawList = () => list.replaceChildren(...data.lessons.map(item));
  drawList();

  const article = lesson(open.html, context);
  if (open.number) {
    const box = el("input", { type: "checkbox", checked: isDone(open) });
    box.addEventListener("change", () => (setDone(open, box.checked), drawList()));
    const last = article.lastElementChild;
    // Going on by the link at a lesson's end shows that it was read.
    last?.querySelector("a")?.addEventListener("click", () => setDone(open, true));
    last?.before(
      el("p", { class: "finish" }, el("label", {}, box, " I have finished this lesson")),
    );
  }
  if (!open.number || !done.isStored()) article.firstElementChild?.after(files(context).element);
  if (!open.number) article.firstElementChild?.after(waysOn(place));
  resume(
    article,
    kept(`reading ${nameOf(open)}`, { top: 0, open: /** @type {boolean[]} */ ([]) }),
    signal,
  );

  // The text takes the focus, so that the keys scroll it.
  article.tabIndex = 0;
  const root = viewRoot("course");
  root.addEventListener("focus", () => article.focus({ preventScroll: true }));
  root.append(list, article);
  return root;
}
