// Stepping through the learner's own code, with their table filling in beside the right one.

import { el, prose } from "#dom";
import { player } from "#player";

/**
 * A move is one write to the table. `right` is what the right table then holds in that place, if
 * that is known. A step that is null stands for the end.
 * @typedef {{
 *   step: number | null, row: number | null, col: number, own: string | null, right: string | null,
 *   is_initial: boolean
 * }} Move
 * @typedef {{
 *   kind: "tables", text: string, title: string | null, moves: Move[],
 *   wrong: [row: number | null, col: number, step: number | null] | null
 * }} Tables
 */

/** @type {(needs: import("#data").Grid) => Tables} */
const asTables = (needs) => ({
  kind: "tables",
  text: "",
  title: "each room’s need, for comparison",
  moves: needs.flatMap((line, row) =>
    line.map((need, col) => ({
      step: -1,
      row,
      col,
      own: null,
      right: String(need),
      is_initial: false,
    })),
  ),
  wrong: null,
});

/**
 * @param {Tables} tables
 * @param {"own" | "right"} whose
 * @param {{taken: number, isOver: boolean}} moment
 * @returns {HTMLElement}
 */
function drawn({ moves, title, wrong }, whose, { taken, isOver }) {
  const axis = (/** @type {"row" | "col"} */ name) =>
    [...new Set(moves.map((move) => move[name]))].sort((a, b) => Number(a) - Number(b));
  /** @type {(row: number | null, col: number | null) => HTMLElement} */
  function cell(row, col) {
    const isWrong = isOver && wrong?.[0] === row && wrong[1] === col;
    const move = moves.findLast(
      (it) => it.row === row && it.col === col && (it.step === null ? isOver : it.step <= taken),
    );
    const kind = isWrong
      ? "differs"
      : move?.step === taken
        ? "write"
        : move?.is_initial && "initial";
    return el("td", { class: kind ?? false }, move ? (move[whose] ?? "·") : "");
  }
  const [rows, cols] = [axis("row"), axis("col")];
  return el(
    "table",
    { class: `own-table ${whose}` },
    el("caption", {}, whose === "own" ? "yours" : title),
    el("tr", {}, el("td"), ...cols.map((col) => el("th", { scope: "col" }, String(col)))),
    ...rows.map((row) =>
      el(
        "tr",
        {},
        row === null ? el("td") : el("th", { scope: "row" }, String(row)),
        ...cols.map((col) => cell(row, col)),
      ),
    ),
  );
}

/**
 * @param {{lines: [line: number, variables: string][], tables?: Tables, needs?: import("#data").Grid}} run
 *   The rooms' `needs` stand in for the right table if nothing is known of what the learner's means.
 * @param {(line?: number) => void} light
 * @param {import("#views/index").Context} context
 * @returns {HTMLElement}
 */
export function replay({ lines, tables, needs }, light, context) {
  const length = tables?.wrong?.[2] ?? lines.length;
  const root = el("section", { class: "replay", tabindex: -1 });
  const [pair, finding] = [el("div", { class: "own-tables", tabindex: 0 }), el("p")];

  /** @param {number} taken */
  function show(taken) {
    const [line, variables] = lines[taken - 1] ?? [];
    const moment = { taken, isOver: taken === length };
    light(line);
    const right = tables?.title ? tables : needs && asTables(needs);
    pair.replaceChildren(
      tables ? drawn(tables, "own", moment) : "",
      right ? drawn(right, "right", moment) : "",
    );
    const said = tables?.text.replace(/:$/, ".") ?? "No table of yours could be drawn.";
    finding.replaceChildren(...(moment.isOver ? prose(said) : []));
    return line
      ? `Line ${line} has run${variables ? `: ${variables}` : ""}.`
      : "Nothing has run yet.";
  }
  root.append(
    el("h3", {}, "Your code on this dungeon, line by line"),
    player(root, context, { name: "solution", about: lines, length, start: length, show }),
    pair,
    finding,
  );
  return root;
}
