// Code, with the line of the current step lit.

import { data } from "#data";
import { byKeyboard, chips, div, el, reveal } from "#dom";
import { forGood } from "#storage";

const WORDS =
  /(\/\/ .*|\/\/[/!].*|# .*|\b(?:fn|let|mut|for|in|if|else|while|loop|match|return|const|pub|use|impl|def|class|import|from|and|or|not)\b)/;

/**
 * Lines of code, of which one can be lit.
 * @param {string} label
 * @param {import("#engine").Listing} files
 * @returns {{element: HTMLElement, light: (file?: string, line?: number, isLit?: boolean) => void}}
 */
export function listing(label, files) {
  const element = el("pre", { class: "listing", tabindex: 0, role: "group", "aria-label": label });
  /** @type {Map<string, Element>} */
  const places = new Map();
  for (const { name, lines } of files) {
    const code = element.appendChild(el("code", {}, name && el("span", { class: "file" }, name)));
    for (const [number, text] of lines) {
      const isComment = (/** @type {string} */ part) =>
        /^[/#]/.test(part) && !/^\/\/ \d/.test(part);
      const parts = text
        .split(WORDS)
        .map((part, index) =>
          index % 2 ? el("span", { class: isComment(part) ? "comment" : "keyword" }, part) : part,
        );
      const style = `--indent:${text.search(/\S|$/)}ch`;
      const line = el("span", { class: "line", "data-number": number, style }, ...parts, "\n");
      places.set(`${name}:${number}`, code.appendChild(line));
    }
  }

  /** @type {Element | undefined} */
  let current;
  const follow = () => current && reveal(element, current);
  new ResizeObserver(follow).observe(element);
  return {
    element,
    light(file, line, isLit = true) {
      current?.removeAttribute("aria-current");
      current = places.get(`${file}:${line}`);
      if (isLit) current?.setAttribute("aria-current", "step");
      follow();
    },
  };
}

/** @type {(text: string) => [number, string][]} */
export const numbered = (text) =>
  text
    .trimEnd()
    .split("\n")
    .map((line, index) => [index + 1, line]);

/**
 * In the course's Python, the words of the line that does each kind of step.
 * @type {Record<string, string>}
 */
const IN_PYTHON = {
  call: "def need",
  "memo-hit": "@cache",
  settle: "max(1,",
  guess: "guess =",
  reach: "after =",
  judge: "if survives(",
};

const language = forGood("listing language", "Rust");

/**
 * A solver's real source. If the course has the same strategy in Python, that can be chosen instead.
 * @param {import("#engine").Run} run
 * @returns {{element: HTMLElement, light: (moment: import("#engine").Moment | null) => void}}
 */
export function source(run) {
  const file = `${run.name.replace("-", "_")}.py`;
  const python = data.programs[`solved/${file}`];
  const element = el("section", { class: "source" });
  /** @type {import("#engine").Moment | null} */
  let now = null;
  let follow = () => {};

  function build() {
    const inPython = python !== undefined && language.get() === "Python";
    const files = inPython ? [{ name: file, lines: numbered(python) }] : run.listing;
    const code = listing(`The source of ${run.name}`, files);
    follow = () => {
      const moment = now ?? run.after(1);
      const words = IN_PYTHON[moment?.event.kind ?? ""];
      const line = files[0].lines.find(([, text]) => text.includes(words))?.[0];
      const [name, number] = inPython ? [file, line] : (moment?.lit ?? []);
      code.light(name, number, now !== null);
    };
    const title = el("h3", {}, inPython ? "The same steps in Python" : "The code that is running");
    const choice = python && chips("Language", ["Rust", "Python"], [language.get()], choose);
    element.replaceChildren(div("heading", title, choice), code.element);
  }

  /** @param {string} name */
  function choose(name) {
    language.set(name);
    build();
    follow();
    const next = byKeyboard
      ? element.querySelector("[aria-pressed=true]")
      : element.closest(".view");
    if (next instanceof HTMLElement) next.focus();
  }

  build();
  return { element, light: (moment) => ((now = moment), follow()) };
}
