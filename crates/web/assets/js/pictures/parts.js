// What stands beside a picture's board.

import { el } from "#dom";

/** @type {(title: import("#dom").Child, ...children: import("#dom").Child[]) => HTMLElement} */
export const aside = (title, ...children) => el("section", {}, el("h3", {}, title), ...children);

/** @type {(headings: string[], body: HTMLElement) => HTMLElement} */
export function ledger(headings, body) {
  const head = el("tr", {}, ...headings.map((text) => el("th", { scope: "col" }, text)));
  const table = el("table", { class: "ledger" }, el("thead", {}, head), body);
  return el("div", { class: "scrolls", tabindex: 0 }, table);
}
