// The course: its list of lessons, and the one that is open.

import { linkTo } from "#address";
import { lesson } from "#course/lesson";
import { data } from "#data";
import { el, viewRoot } from "#dom";
import { forGood } from "#storage";

/** @typedef {(typeof data.lessons)[number]} Lesson */

/** The lessons that are done, by names that would outlast a change of their order. */
const done = forGood("lessons done", /** @type {string[]} */ ([]));
const nameOf = (/** @type {Lesson} */ { file }) => file.replace(/^\d\w*-|\.md$/g, "");
const isDone = (/** @type {Lesson} */ it) => done.get().includes(nameOf(it));

/** @type {(it: Lesson, is: boolean) => void} */
function setDone(it, is) {
  const others = done.get().filter((name) => name !== nameOf(it));
  done.set(is ? [...others, nameOf(it)] : others);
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
  } else {
    const next = data.lessons.find((it) => it.number && !isDone(it));
    const label = `${next?.number === "1" ? "Start" : "Go on"} with lesson ${next?.number}`;
    const links = data.problems.map(({ name }) => [
      linkTo({ ...place, view: "solution", problem: name, file: "" }),
      `Your teacher’s problem: ${name}`,
    ]);
    if (next) links.unshift([href(next), label]);
    const buttons = links.map(([href, text]) => el("a", { class: "exercise", href }, text));
    article.firstElementChild?.after(el("p", { class: "controls" }, ...buttons));
  }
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
