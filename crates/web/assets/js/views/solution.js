// Write a solution, and have it checked.

import { linkTo } from "#address";
import { EXERCISES } from "#course/exercises";
import { data } from "#data";
import { button, chips, div, el, heading, menu, viewRoot } from "#dom";
import { problems, teachers } from "#engine";
import { files } from "#files";
import { isSolved, lastWorkedOn } from "#progress";
import { checkOf, loadEditor, start, stop } from "#solution/desk";
import { Folder, OWN, originOf, versionOf } from "#solution/drafts";
import { findings } from "#solution/findings";
import { versions } from "#solution/versions";
import { forGood, forThisTab } from "#storage";

const LANGUAGES = /** @type {const} */ (["Python", "JavaScript"]);
const KEYS = "Ctrl+Enter checks. Esc, then Tab, leaves the editor.";

/** A new tab opens in the language that was last written in. */
const written = forGood("solution language", "Python");
const preferred = forThisTab("solution language", "");

/**
 * The language that a file opens in. The course's programs, and versions that were set aside, keep
 * their own.
 * @param {string} problem
 * @param {string} file
 * @returns {{language: (typeof LANGUAGES)[number], isFixed: boolean}}
 */
function languageOf(problem, file) {
  if (Object.hasOwn(data.programs, file)) return { language: "Python", isFixed: true };
  const wanted = (preferred.get() || written.get()) === "JavaScript" ? "JavaScript" : "Python";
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

  const folder = new Folder(problem, language);
  const others = [...folder.files(), place.file].filter(Boolean);
  const pieces = menu("File", [...new Set([OWN, ...others])], (name) => {
    preferred.set(language);
    go({ file: name === OWN ? "" : name });
  });
  for (const it of pieces.options)
    Object.assign(it, { value: it.text, text: folder.labelOf(it.text) });
  [pieces.value, pieces.hidden] = [place.file || OWN, !others.length];

  /** @param {string} chosen */
  function choose(chosen) {
    preferred.set(chosen);
    go(isFixed && chosen !== language ? { file: "" } : {});
  }
  return [kinds, pieces, chips("Language", [...LANGUAGES], [language], choose)];
}

/**
 * The exercise that this code is for, if any.
 * @param {import("#progress").Piece} piece
 * @param {import("#address").Place} place
 * @returns {HTMLElement | undefined}
 */
function exercise({ problem, file }, place) {
  const { lesson, task } =
    EXERCISES.find((it) => it.problem === problem && (it.file === file || problem !== "classic")) ??
    {};
  if (!lesson) return undefined;
  const back = el(
    "a",
    { href: linkTo({ ...place, view: "course", lesson }) },
    "Back to the lesson",
  );
  return el("p", { class: "task", tabindex: 0 }, back, " ", task);
}

/**
 * Takes in a file of code. Where the open file cannot hold its language, it becomes the user's own.
 * @param {import("#progress").Piece} piece
 * @param {string} name
 * @param {string} code
 * @returns {{file: string}}
 */
function receive({ problem, file }, name, code) {
  const language = /\.py$/i.test(name) ? "Python" : /\.[cm]?js$/i.test(name) && "JavaScript";
  if (!language) throw new Error("the page opens only files that end in .py, .js or .json");
  preferred.set(language);
  const home = languageOf(problem, file).language === language ? file : "";
  new Folder(problem, language).receive(home, code);
  lastWorkedOn.set({ problem, file: home });
  written.set(language);
  return { file: home };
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
  const piece = { problem: problem.name, file: originOf(place.file) };
  function workOn() {
    lastWorkedOn.set({ ...piece, file: place.file });
    if (!isFixed) written.set(language);
  }
  const run = () => (workOn(), start(name, { ...piece, code, language }));
  /** The second click of a double click would land on Stop. */
  const press = (/** @type {Event} */ event) =>
    /** @type {MouseEvent} */ (event).detail < 2 && (checkOf(name)?.doing ? stop() : run());
  const checking = el("button", { class: "primary toggle", onclick: press }, "Check");
  const restarting = versions(folder, starterOf, context);
  const keeping = files(context, (name, code) => receive(piece, name, code));
  const stem =
    /([\w-]+)\.py$/.exec(piece.file)?.[1] ?? problem.name.replace(/^classic$/, "solution");
  const download = button("Download", () => keeping.download(stem + folder.extension, code), {
    title: `Save this code as ${stem}${folder.extension}, to hand it in`,
  });
  const solved = el("span", { class: "solved" }, "✓ done");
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
    keeping.draw();
    solved.hidden = !isSolved(piece);
    checking.textContent = check?.doing ? "Stop" : "Check";
    stale.textContent =
      (check?.report || check?.verdict) && !isFresh
        ? "This is about the code before your last change."
        : "";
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
    if (code !== saved()) {
      folder.write(place.file, code);
      workOn();
    }
    draw();
  }
  const sheet = div("code");
  loadEditor().then(
    ({ codeEditor }) => {
      if (signal.aborted) return;
      editor = codeEditor({ code, isPython: language === "Python", changed, run });
      sheet.append(editor.element);
      draw();
    },
    (error) => sheet.append(`The editor did not load (${error}). Reload the page to try again.`),
  );
  signal.addEventListener("abort", () => editor?.destroy());
  // Another tab may be editing the same code.
  addEventListener("storage", () => saved() !== code && editor?.replace(saved()), { signal });

  const root = viewRoot("solution");
  const menus = choices({ problem: problem.name, language, isFixed }, context);
  root.append(
    heading("Write it, and find out what is wrong.", solved, ...menus),
    exercise(piece, place) ?? "",
    div(
      "stage",
      el(
        "section",
        {},
        sheet,
        div("controls", checking, download, ...restarting.controls, panel.status),
        el("p", { class: "hint typing" }, KEYS),
        keeping.element,
      ),
      el(
        "section",
        { class: "findings", tabindex: 0, "aria-label": "The report" },
        statement,
        stale,
        panel.report,
      ),
    ),
  );
  return root;
}
