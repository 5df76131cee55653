// The table of a problem on lists, filled a cell at a time by the problem's own code.

import { div, el, plain, viewRoot } from "#dom";
import { filling } from "#engine";
import { table } from "#grid";
import { key } from "#key";
import { player } from "#player";

/** @type {import("#views/index").Builder} */
export function fillingView(context) {
  const { problem, rooms } = context.place;
  const { names, cells, answer } = filling(problem, rooms);
  const size = /** @type {import("#pane").Pair} */ (
    [0, 1].map((axis) => 1 + Math.max(...cells.map(({ at }) => at[axis])))
  );
  const grid = el("div", { class: "cells", role: "grid", tabindex: 0, "aria-label": "The table" });

  /** @param {number} taken */
  function show(taken) {
    const held = new Map(
      cells.map((it, step) => [`${it.at}`, step < taken ? plain(it.value) : ""]),
    );
    const now = cells[taken - 1];
    const marks = new Map(now?.reads.map((at) => [String(at), "read"]));
    marks.set(String(now?.at), "write");
    /** @type {(...at: number[]) => HTMLElement} */
    function cell(...at) {
      const isBase = at.some((index, axis) => index < cells[0].at[axis]);
      const [text, mark = false] = [isBase ? "0" : held.get(String(at)), marks.get(String(at))];
      const look = { role: "gridcell", class: text !== undefined && "cell", "data-mark": mark };
      return el("div", look, el("span", { class: "text" }, text));
    }
    grid.replaceChildren(table(size, [0, 0], size, cell));

    if (!now) return "Nothing has been worked out yet.";
    const place = size[0] > 1 ? `(${now.at})` : now.at[1];
    const ending = taken === cells.length ? ` The answer is ${answer}.` : "";
    return `Cell ${place}: ${now.working}; so ${now.value}.${ending}`;
  }

  const root = viewRoot("filling");
  const lists = names.map((name, row) => el("p", {}, `${name}: ${rooms[row].join(", ")}`));
  root.append(
    player(root, context, { name: problem, about: rooms, length: cells.length, show }),
    div("stage", el("section", {}, div("lists", ...lists), grid)),
    key(["filled", "read"]),
  );
  return root;
}
