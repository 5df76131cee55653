// Write a solution, and have it checked.

import { linkTo } from "#address";
import { taskOf } from "#course/lesson";
import { data } from "#data";
import { button, chips, el, menu, viewRoot } from "#dom";
import { problems } from "#engine";
import { checkOf, drafts, loadEditor, start, stop } from "#solution/desk";
import { findings } from "#solution/findings";
import { forGood } from "#storage";

const [OWN, SET_ASIDE] = ["my solution", "before starting again"];
const KEYS = "Ctrl+Enter checks. Esc, then Tab, leaves the editor.";
const preferred = forGood("solution language", "Python");

/**
 * The menus of problems, of the pieces of code that there are for this one, and of languages.
 * @param {{problem: string, language: string, isFixed: boolean}} now `isFixed` if the code is one of
 *   the course's, which has no other language.
 * @param {import("#views/index").Context} context
 * @returns {HTMLElement[]}
 */
function choices({ problem, language, isFixed }, { place, go }) {
  const kinds = menu(
    "Problem",
    problems.map((it) => it.name),
  );
  kinds.value = problem;
  kinds.addEventListener("change", () => go({ problem: kinds.value, file: "" }));

  const family = `${problem} ${language} `;
  const written = Object.keys(drafts.get()).filter((it) => it.startsWith(family));
  const others = [...written.map((it) => it.slice(family.length)), place.file].filter(Boolean);
  const files = menu("File", [...new Set([OWN, ...others])]);
  [files.value, files.hidden] = [place.file || OWN, !others.length];
  files.addEventListener("change", () => go({ file: files.value === OWN ? "" : files.value }));

  /** @param {string} chosen */
  function choose(chosen) {
    preferred.set(chosen);
    go(isFixed && chosen !== language ? { file: "" } : {});
  }
  return [kinds, files, chips("Language", ["Python", "JavaScript"], [language], choose)];
}

/**
 * The exercise that the reader came from, if any.
 * @param {import("#address").Place} place
 * @returns {HTMLElement | undefined}
 */
function exercise(place) {
  const task = place.file && taskOf(data.lessons[Number(place.lesson)]?.html ?? "", place.file);
  if (!task) return undefined;
  const back = el("a", { href: linkTo({ ...place, view: "course" }) }, "Back to the lesson");
  return el("p", { class: "task" }, task, " ", back);
}

/**
 * @param {import("#views/index").Context} context
 * @returns {HTMLElement}
 */
export function solutionView(context) {
  const { place, go, signal } = context;
  const problem = problems.find(({ name }) => name === place.problem) ?? problems[0];
  const program = Object.hasOwn(data.programs, place.file) ? data.programs[place.file] : undefined;
  const language = program || preferred.get() !== "JavaScript" ? "Python" : "JavaScript";
  const nameOf = (/** @type {string} */ file) => `${problem.name} ${language} ${file}`;
  const [name, starter] = [nameOf(place.file), program ?? problem[language]];
  const saved = () => drafts.get()[name] ?? starter;
  let code = saved();

  /** @type {ReturnType<Awaited<ReturnType<typeof loadEditor>>["codeEditor"]> | undefined} */
  let editor;
  /** @type {number | undefined} */
  let stepped;
  const run = () => start(name, { code, language, problem: problem.name });
  const checking = button("Check", () => (checkOf(name)?.doing ? stop() : run()), {
    class: "primary toggle",
  });
  const hint = el("p", { class: "hint" }, `${KEYS} Your code stays in this browser.`);
  const stale = el("p", { class: "note" });
  const paragraphs = problem.statement.split("\n\n").map((text) => el("p", {}, text));
  const statement = el("details", { open: true }, el("summary", {}, "The problem"), ...paragraphs);

  function draw() {
    const check = checkOf(name);
    const isFresh = check?.code === code;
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
    if (code !== saved() && !drafts.set({ ...drafts.get(), [name]: code }))
      hint.textContent =
        "This browser will not store your code. Copy it before you close the page.";
    draw();
  }
  const sheet = el("div", { class: "code" });
  loadEditor().then(({ codeEditor }) => {
    if (signal.aborted) return;
    editor = codeEditor({ code, isPython: language === "Python", changed, run });
    sheet.append(editor.element);
    draw();
  });
  signal.addEventListener("abort", () => editor?.destroy());
  // Another tab may be editing the same code.
  addEventListener("storage", () => saved() !== code && editor?.replace(saved()), { signal });

  function restart() {
    if (code === starter) return;
    drafts.set({ ...drafts.get(), [nameOf(SET_ASIDE)]: code, [name]: starter });
    go({}, false);
  }
  const again = button("Start again", restart, {
    title: `Your code is kept in the menu above, as “${SET_ASIDE}”`,
    "data-key": "again",
    hidden: place.file === SET_ASIDE,
  });

  const root = viewRoot("solution");
  const menus = choices({ problem: problem.name, language, isFixed: Boolean(program) }, context);
  root.append(
    el(
      "div",
      { class: "heading" },
      el("h2", {}, "Write it, and find out what is wrong."),
      ...menus,
    ),
    el(
      "div",
      { class: "stage" },
      el(
        "section",
        {},
        sheet,
        el("div", { class: "controls" }, checking, again, panel.status),
        hint,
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
