// The course: its list of lessons, and the one that is open.

import { linkTo } from "#address";
import { lesson } from "#course/lesson";
import { data } from "#data";
import { el, viewRoot } from "#dom";
import { forGood } from "#storage";

/** The lessons that are done, by names that would outlast a change of their order. */
const done = forGood("lessons done", /** @type {string[]} */ ([]));
const nameOf = (/** @type {number} */ number) =>
  data.lessons[number].file.replace(/^\d+-|\.md$/g, "");
const isDone = (/** @type {number} */ number) => done.get().includes(nameOf(number));

/** @type {(number: number, is: boolean) => void} */
function setDone(number, is) {
  const others = done.get().filter((name) => name !== nameOf(number));
  done.set(is ? [...others, nameOf(number)] : others);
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
  const number = Math.max(
    data.lessons.findIndex((_, index) => String(index) === place.lesson),
    0,
  );
  const href = (/** @type {number} */ to) => linkTo({ ...place, lesson: to ? String(to) : "" });

  const list = el("nav", { class: "lessons", "aria-label": "Lessons" });
  const item = (/** @type {number} */ it) =>
    el(
      "a",
      { href: href(it), "aria-current": it === number && "page", class: isDone(it) && "done" },
      it ? data.lessons[it].title : "Contents",
    );
  const drawList = () => list.replaceChildren(...data.lessons.map((_, index) => item(index)));
  drawList();

  const article = lesson(data.lessons[number].html, context);
  if (number) {
    const box = el("input", { type: "checkbox", checked: isDone(number) });
    box.addEventListener("change", () => (setDone(number, box.checked), drawList()));
    const last = article.lastElementChild;
    // Going on by the link at a lesson's end shows that it was read.
    last?.querySelector("a")?.addEventListener("click", () => setDone(number, true));
    last?.before(
      el("p", { class: "finish" }, el("label", {}, box, " I have finished this lesson")),
    );
  } else {
    const next = data.lessons.findIndex((_, index) => index > 0 && !isDone(index));
    const label = next === 1 ? "Start with lesson 1" : `Go on with lesson ${next}`;
    if (next > 0)
      article.firstElementChild?.after(
        el("p", {}, el("a", { class: "exercise", href: href(next) }, label)),
      );
  }
  resume(
    article,
    kept(`reading ${nameOf(number)}`, { top: 0, open: /** @type {boolean[]} */ ([]) }),
    signal,
  );

  // The text takes the focus, so that the keys scroll it.
  article.tabIndex = 0;
  const root = viewRoot("course");
  root.addEventListener("focus", () => article.focus({ preventScroll: true }));
  root.append(list, article);
  return root;
}
