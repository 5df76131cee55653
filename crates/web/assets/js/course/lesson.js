// One lesson, with live figures in place of its pictures and its terminal examples.
// `docs/architecture.md` gives the conventions of the Markdown.

import { linkTo, placeOf, same } from "#address";
import { placeFor } from "#commands";
import { figure } from "#course/figure";
import { data } from "#data";
import { el } from "#dom";
import { catalogue } from "#engine";
import { isSolved } from "#progress";

/** @typedef {Partial<import("#address").Place>} Change */

/**
 * What a link in the Markdown leads to in the page, if anything.
 * @param {string} target
 * @returns {Change | undefined}
 */
function destination(target) {
  const [path] = target.split("#");
  const lesson = data.lessons.find(({ file }) => file === path);
  if (lesson) return { view: "course", lesson: lesson.number };
  if (Object.hasOwn(data.programs, path)) return { view: "solution", file: path, problem: "" };
  const [, solver] = /crates\/(?:solvers\/|pitfalls\/src\/)([\w-]+)/.exec(path) ?? [];
  const all = [...catalogue.strategies, ...catalogue.pitfalls];
  const view = all.find(({ name }) => name === solver?.replaceAll("_", "-"))?.name;
  return view ? { view } : undefined;
}

/**
 * The mark beside a link to code, if that code has been accepted.
 * @type {(change: Change) => HTMLElement | ""}
 */
export const doneMark = ({ view, problem, file = "" }) =>
  view === "solution" && isSolved({ problem: problem || "classic", file })
    ? el("span", { class: "solved" }, " ✓ done")
    : "";

/**
 * @param {string} html The course's own, and never a user's.
 * @param {import("#views/index").Context} context
 * @returns {HTMLElement}
 */
export function lesson(html, context) {
  // Nothing in a template is fetched, so the pictures are replaced before anyone looks for them.
  const { content } = Object.assign(el("template"), { innerHTML: html });
  const href = (/** @type {Change} */ change) => linkTo({ ...context.place, ...change });

  for (const link of content.querySelectorAll("a")) {
    const target = link.getAttribute("href") ?? "";
    const change = destination(target);
    if (change) {
      link.href = href(change);
      link.after(doneMark(change));
    } else if (!target.startsWith("https://")) link.replaceWith(...link.childNodes);
  }

  /** @type {Change[]} */
  const shown = [];
  for (const image of content.querySelectorAll("img")) {
    const paragraph = image.closest("p") ?? image;
    let comment = paragraph.previousSibling;
    while (comment instanceof Text) comment = comment.previousSibling;
    const link = comment?.textContent?.replace("figure:", "").trim() ?? "";
    const { view, on, with: others, problem, rooms } = placeOf(link).place;
    const parts = new URLSearchParams(link);
    const wanted = { view, on, with: others, problem, ...(parts.has("dungeon") && { rooms }) };
    const step = parts.has("step") ? Number(parts.get("step")) : undefined;
    const live = figure(wanted, { caption: `${image.alt}.`, step }, context);
    live.dataset.picture = image.getAttribute("src") ?? "";
    paragraph.replaceWith(live);
    shown.push(wanted);
  }

  for (const code of content.querySelectorAll("pre > .language-console")) {
    const block = /** @type {Element} */ (code.parentElement);
    const commands = code.textContent.split("\n").filter((line) => line.startsWith("$ "));
    const wanted = commands.map(placeFor).find(Boolean);
    if (!wanted) continue;
    const folded = el(
      "details",
      { class: "terminal" },
      el("summary", {}, "The same in a terminal"),
    );
    block.replaceWith(folded);
    folded.append(block);
    const isShown = ({ view, rooms } = wanted) =>
      view === wanted.view && (!wanted.rooms || same(rooms, wanted.rooms));
    if (wanted.view === "solution") {
      const file = wanted.file ?? "";
      const label = Object.hasOwn(data.programs, file)
        ? `Open ${file}, and check it`
        : "Write it, and check it";
      folded.before(
        el("p", {}, el("a", { class: "exercise", href: href(wanted) }, label), doneMark(wanted)),
      );
    } else if (wanted.view === "compare") {
      folded.before(el("p", {}, el("a", { class: "exercise", href: href(wanted) }, "Measure it")));
    } else if (!shown.some(isShown)) {
      folded.before(figure(wanted, { caption: "" }, context));
    }
  }

  for (const block of content.querySelectorAll("pre")) block.tabIndex = 0;
  for (const head of content.querySelectorAll("th:empty")) head.replaceWith(el("td"));
  for (const table of content.querySelectorAll("table:not(.ledger)")) {
    const scroller = el("div", { class: "wide-table", tabindex: 0 });
    table.replaceWith(scroller);
    scroller.append(table);
  }
  // The page has a title of its own, so each heading goes down a level.
  for (const heading of content.querySelectorAll(":is(h1, h2, h3):not(figure *)")) {
    const tag = /** @type {"h2"} */ (`h${Number(heading.tagName[1]) + 1}`);
    heading.replaceWith(el(tag, {}, ...heading.childNodes));
  }
  return el("article", {}, content);
}
