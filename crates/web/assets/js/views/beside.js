// The layout of a view in which the user works on one board.

import { el, viewRoot } from "#dom";

/**
 * @param {string} name
 * @param {{title: string, lead: string, board: HTMLElement}} parts
 * @param {...HTMLElement} controls
 * @returns {HTMLElement}
 */
export function besideBoard(name, { title, lead, board }, ...controls) {
  const root = viewRoot(name);
  root.append(
    el("div", { class: "heading" }, el("h2", {}, title)),
    el("p", { class: "lead" }, lead),
    el(
      "div",
      { class: "stage" },
      el("section", { class: "rooms" }, board),
      el("section", { class: "walk" }, ...controls),
    ),
  );
  return root;
}
