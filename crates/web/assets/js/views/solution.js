// Write a solution, and have it checked.

import { data } from "#data";
import { button, chips, el, menu, prose, viewRoot } from "#dom";
import { problems } from "#engine";
import { changes, checkOf, drafts, loadEditor, start, stop } from "#solution/desk";
import { reportOf } from "#solution/report";
import { forGood } from "#storage";

const OWN = "my solution";
const preferred = forGood("solution language", "Python");

/**
 * @param {import("#views/index").Context} context
 * @returns {HTMLElement}
 */
export function solutionView(context) {
  const { place, go, signal } = context;
  const problem = problems.find(({ name }) => name === place.problem) ?? problems[0];
  const program = Object.hasOwn(data.programs, place.file) ? data.programs[place.file] : undefined;
  const language = program || preferred.get() !== "JavaScript" ? "Python" : "JavaScript";
  const family = `${problem.name} ${language} `;
  const [name, starter] = [family + place.file, program ?? problem[language]];
  let code = drafts.get()[name] ?? starter;

  /** @type {ReturnType<Awaited<ReturnType<typeof loadEditor>>["codeEditor"]> | undefined} */
  let editor;
  /** @type {number | undefined} */
  let stepped;
  const isFresh = () => checkOf(name)?.code === code;
  const mark = () =>
    editor?.mark(
      isFresh()
        ? [
            [stepped, "stepped"],
            [checkOf(name)?.report?.line, "blamed"],
          ]
        : [],
    );

  const run = () => start(name, { code, language, problem: problem.name });
  const checking = button("Check", () => (checkOf(name)?.doing ? stop() : run()), {
    class: "primary toggle",
  });
  const [status, stale] = [el("div", { class: "status" }), el("p", { class: "note" })];
  const report = el("div", { class: "report" });
  let [drawn, shown] = [new AbortController(), /** @type {unknown} */ (null)];

  function draw() {
    const { doing, done, error, verdict, report: found } = checkOf(name) ?? {};
    checking.textContent = doing ? "Stop" : "Check";
    status.replaceChildren(
      ...(doing ? [el("progress", { value: done ?? false, "aria-label": doing }), doing] : []),
    );
    stale.textContent =
      found && !isFresh() ? "This is about the code before your last change." : "";
    const news = found ?? error ?? verdict ?? Boolean(doing);
    if (news === shown) return;
    drawn.abort();
    [drawn, shown, stepped] = [new AbortController(), news, undefined];
    const light = (/** @type {number | undefined} */ line) => ((stepped = line), mark());
    const early = verdict && {
      verdict: "",
      dungeon: null,
      mistake: null,
      line: null,
      lines: null,
      parts: verdict,
      findings: [],
    };
    const whole = found ?? early;
    if (whole)
      report.replaceChildren(...reportOf(whole, light, { ...context, signal: drawn.signal }));
    else report.replaceChildren(error ? el("p", { class: "headline" }, ...prose(error)) : "");
    statement.open = !whole && !error;
    announcement.textContent = found || error ? (report.firstChild?.textContent ?? "") : "";
    mark();
  }
  changes.addEventListener("change", draw, { signal });
  signal.addEventListener("abort", () => (drawn.abort(), editor?.destroy()));

  /** @param {string} edited */
  function changed(edited) {
    drafts.set({ ...drafts.get(), [name]: (code = edited) });
    draw();
  }
  const sheet = el("div", { class: "code" });
  loadEditor().then(({ codeEditor }) => {
    if (signal.aborted) return;
    editor = codeEditor({ code, isPython: language === "Python", changed, run });
    sheet.append(editor.element);
    mark();
  });

  const kinds = menu(
    "Problem",
    problems.map((it) => it.name),
  );
  kinds.value = problem.name;
  kinds.addEventListener("change", () => go({ problem: kinds.value, file: "" }));
  const written = Object.keys(drafts.get()).filter((it) => it.startsWith(family));
  const others = [...written.map((it) => it.slice(family.length)), place.file].filter(Boolean);
  const files = menu("File", [...new Set([OWN, ...others])]);
  [files.value, files.hidden] = [place.file || OWN, !others.length];
  files.addEventListener("change", () => go({ file: files.value === OWN ? "" : files.value }));
  /** @param {string} chosen */
  function chooseLanguage(chosen) {
    preferred.set(chosen);
    go(program && chosen !== language ? { file: "" } : {});
  }

  const paragraphs = problem.statement.split("\n\n").map((text) => el("p", {}, text));
  const statement = el(
    "details",
    { class: "statement" },
    el("summary", {}, "The problem"),
    ...paragraphs,
  );
  const announcement = el("p", { class: "spoken", role: "status" });
  draw();

  const root = viewRoot("solution");
  const hint =
    "Ctrl+Enter checks. Esc, then Tab, leaves the editor. Your code stays in this browser.";
  root.append(
    el(
      "div",
      { class: "heading" },
      el("h2", {}, "Write it, and find out what is wrong."),
      kinds,
      files,
      chips("Language", ["Python", "JavaScript"], [language], chooseLanguage),
    ),
    el(
      "div",
      { class: "stage" },
      el(
        "section",
        {},
        sheet,
        el(
          "div",
          { class: "controls" },
          checking,
          button("Start again", () => editor?.replace(starter), {
            title: "Ctrl+Z in the editor undoes this",
          }),
          status,
        ),
        el("p", { class: "hint" }, hint),
      ),
      el(
        "section",
        { class: "findings", tabindex: 0, "aria-label": "The report" },
        statement,
        stale,
        report,
        announcement,
      ),
    ),
  );
  return root;
}
