// The layout of a view in which the user works on one board.

import { div, el, heading, viewRoot } from "#dom";

/**
 * @param {string} name
 * @param {{title: string, lead: string, board: HTMLElement}} parts
 * @param {...HTMLElement} controls
 * @returns {HTMLElement}
 */
export function besideBoard(name, { title, lead, board }, ...controls) {
  const root = viewRoot(name);
  root.append(
    heading(title),
    el("p", { class: "lead" }, lead),
    div(
      "stage",
      el("section", { class: "rooms" }, board),
      el("section", { class: "walk" }, ...controls),
    ),
  );
  return root;
}
