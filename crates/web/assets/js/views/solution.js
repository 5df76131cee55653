// Write a solution, and have it checked.

import { linkTo } from "#address";
import { taskOf } from "#course/lesson";
import { data } from "#data";
import { button, chips, div, el, heading, menu, viewRoot } from "#dom";
import { problems, teachers } from "#engine";
import { checkOf, loadEditor, start, stop } from "#solution/desk";
import { Folder, OWN, isStored, versionOf } from "#solution/drafts";
import { findings } from "#solution/findings";
import { versions } from "#solution/versions";
import { forGood } from "#storage";

const LANGUAGES = /** @type {const} */ (["Python", "JavaScript"]);
const KEYS = "Ctrl+Enter checks. Esc, then Tab, leaves the editor.";
const STORED = "Your code stays in this browser.";
const NOT_STORED = "This browser will not store your code. Copy it before you close the page.";
const preferred = forGood("solution language", "Python");

/**
 * The language that a file opens in. The course's programs, and versions that were set aside, keep
 * their own.
 * @param {string} problem
 * @param {string} file
 * @returns {{language: (typeof LANGUAGES)[number], isFixed: boolean}}
 */
function languageOf(problem, file) {
  if (Object.hasOwn(data.programs, file)) return { language: "Python", isFixed: true };
  const wanted = preferred.get() === "JavaScript" ? "JavaScript" : "Python";
  if (!versionOf(file)) return { language: wanted, isFixed: false };
  const hasIt = (/** @type {string} */ it) => new Folder(problem, it).files().includes(file);
  return { language: hasIt(wanted) ? wanted : (LANGUAGES.find(hasIt) ?? wanted), isFixed: true };
}

/**
 * The menus of problems, of the pieces of code that there are for this one, and of languages.
 * @param {{problem: string, language: string, isFixed: boolean}} now
 * @param {import("#views/index").Context} context
 * @returns {HTMLElement[]}
 */
function choices({ problem, language, isFixed }, { place, go }) {
  const names = problems.map((it) => it.name);
  const kinds = menu("Problem", names, (name) => go({ problem: name, file: "" }));
  kinds.value = problem;

  const others = [...new Folder(problem, language).files(), place.file].filter(Boolean);
  const files = menu("File", [...new Set([OWN, ...others])], (name) => {
    preferred.set(language);
    go({ file: name === OWN ? "" : name });
  });
  [files.value, files.hidden] = [place.file || OWN, !others.length];

  /** @param {string} chosen */
  function choose(chosen) {
    preferred.set(chosen);
    go(isFixed && chosen !== language ? { file: "" } : {});
  }
  return [kinds, files, chips("Language", [...LANGUAGES], [language], choose)];
}

/**
 * The exercise that the reader came from, if any.
 * @param {import("#address").Place} place
 * @returns {HTMLElement | undefined}
 */
function exercise(place) {
  const lesson = data.lessons.find(({ number }) => number === place.lesson);
  const task = place.file && taskOf(lesson?.html ?? "", place.file);
  if (!task) return undefined;
  const back = el("a", { href: linkTo({ ...place, view: "course" }) }, "Back to the lesson");
  return el("p", { class: "task" }, task, " ", back);
}

/** @type {import("#views/index").Builder} */
export function solutionView(context) {
  const { place, signal } = context;
  const problem = problems.find(({ name }) => name === place.problem) ?? problems[0];
  const { language, isFixed } = languageOf(problem.name, place.file);
  const folder = new Folder(problem.name, language);
  const name = folder.nameOf(place.file);
  const starterOf = (/** @type {string} */ file) =>
    Object.hasOwn(data.programs, file) ? data.programs[file] : problem[language];
  const saved = () => folder.read(place.file) ?? starterOf(place.file);
  let code = saved();

  /** @type {ReturnType<Awaited<ReturnType<typeof loadEditor>>["codeEditor"]> | undefined} */
  let editor;
  /** @type {number | undefined} */
  let stepped;
  const run = () => start(name, { code, language, problem: problem.name });
  const checking = button("Check", () => (checkOf(name)?.doing ? stop() : run()), {
    class: "primary toggle",
  });
  const restarting = versions(folder, starterOf, context);
  const storage = el("span", { role: "status" });
  const stale = el("p", { class: "note" });
  // `course.rs` has made a teacher's HTML harmless.
  const innerHTML = teachers(problem.name)?.html;
  const paragraphs = innerHTML
    ? [Object.assign(div("statement"), { innerHTML })]
    : problem.statement.split("\n\n").map((text) => el("p", {}, text));
  const statement = el("details", { open: true }, el("summary", {}, "The problem"), ...paragraphs);

  function draw() {
    const check = checkOf(name);
    const isFresh = check?.code === code;
    restarting.draw();
    storage.classList.toggle("refused", !isStored());
    const words = isStored() ? STORED : NOT_STORED;
    // A screen reader would say it again at every key.
    if (storage.textContent !== words) storage.textContent = words;
    checking.textContent = check?.doing ? "Stop" : "Check";
    stale.textContent =
      check?.report && !isFresh ? "This is about the code before your last change." : "";
    editor?.mark(
      isFresh
        ? [
            [stepped, "stepped"],
            [check.report?.line, "blamed"],
          ]
        : [],
    );
  }
  /** @param {number} [line] */
  function moved(line) {
    stepped = line;
    if (checkOf(name)) statement.open = false;
    draw();
  }
  const panel = findings(name, moved, context);
  panel.draw();

  /** @param {string} edited */
  function changed(edited) {
    code = edited;
    if (code !== saved()) folder.write(place.file, code);
    draw();
  }
  const sheet = div("code");
  loadEditor().then(({ codeEditor }) => {
    if (signal.aborted) return;
    editor = codeEditor({ code, isPython: language === "Python", changed, run });
    sheet.append(editor.element);
    draw();
  });
  signal.addEventListener("abort", () => editor?.destroy());
  // Another tab may be editing the same code.
  addEventListener("storage", () => saved() !== code && editor?.replace(saved()), { signal });

  const root = viewRoot("solution");
  const menus = choices({ problem: problem.name, language, isFixed }, context);
  root.append(
    heading("Write it, and find out what is wrong.", ...menus),
    div(
      "stage",
      el(
        "section",
        {},
        sheet,
        div("controls", checking, ...restarting.controls, panel.status),
        el("p", { class: "hint" }, `${KEYS} `, storage),
      ),
      el(
        "section",
        { class: "findings", tabindex: 0, "aria-label": "The report" },
        exercise(place),
        statement,
        stale,
        panel.report,
      ),
    ),
  );
  return root;
}
