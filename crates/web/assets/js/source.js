// A solver's real source, with the line of the current step lit.

import { el, reveal } from "#dom";

const WORDS =
  /(\/\/.*|\b(?:fn|let|mut|for|in|if|else|while|loop|match|return|const|pub|use|impl)\b)/;

/**
 * @param {string} text
 * @returns {HTMLElement}
 */
function line(text) {
  const parts = text.split(WORDS).map((part, index) => {
    if (index % 2 === 0) return part;
    return el("span", { class: part.startsWith("//") ? "comment" : "keyword" }, part);
  });
  return el("span", { class: "line" }, ...parts, "\n");
}

/**
 * @param {import("#types").About} about
 * @param {import("#types").Step[]} steps
 * @returns {{element: HTMLElement, light: (taken: number) => void}}
 */
export function source({ name, sources }, steps) {
  const listing = el("pre", { tabindex: 0, role: "group", "aria-label": `The source of ${name}` });
  const files = new Map();
  for (const [file, text] of sources) {
    const lines = text.trimEnd().split("\n").map(line);
    files.set(file, lines);
    listing.append(el("code", {}, el("span", { class: "file" }, file), ...lines));
  }

  /** @type {Element | undefined} */
  let lit;
  /** @param {number} taken */
  function light(taken) {
    const step = steps[Math.max(taken - 1, 0)];
    const next = files.get(step?.file)?.[step.line - 1];
    lit?.removeAttribute("aria-current");
    lit = taken > 0 ? next : undefined;
    lit?.setAttribute("aria-current", "step");
    // On the first call the listing is not yet on the page, and cannot scroll.
    if (next) queueMicrotask(() => reveal(listing, next, false));
  }
  return {
    element: el("section", { class: "source" }, el("h3", {}, "The code that is running"), listing),
    light,
  };
}
