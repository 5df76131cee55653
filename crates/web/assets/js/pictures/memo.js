// The recursion: its stack, and its tree of calls.

import { board } from "#board";
import { el, reveal, svg, tally } from "#dom";
import { NEED, replay } from "#pictures/needs";

const [ACROSS, DOWN] = [62, 42];

/**
 * One call: the steps at which it begins and ends, and its place in the tree.
 * @typedef {{
 *   row: number, col: number, begins: number, ends: number, saved?: number,
 *   x: number, depth: number, children: Call[]
 * }} Call
 */

/**
 * Leaves take the next free column, and every other call stands over the middle of its children.
 * @param {import("#types").Step[]} steps
 * @returns {Call[]}
 */
function callsOf(steps) {
  /** @type {Call[][]} */
  const [all, open] = [[], []];
  let leaves = 0;
  steps.forEach((step, index) => {
    if (step.kind === "call") {
      const call = {
        row: step.row,
        col: step.col,
        begins: index,
        ends: 0,
        x: 0,
        depth: open.length,
        children: [],
      };
      open.at(-1)?.children.push(call);
      all.push(call);
      open.push(call);
      return;
    }
    const call = open.pop();
    if (!call) return;
    const { children } = call;
    call.ends = index;
    call.saved = step.kind === "memo-hit" ? step.saved : undefined;
    call.x = children.length ? (children[0].x + children[children.length - 1].x) / 2 : leaves++;
  });
  return all;
}

/**
 * @param {Call[]} calls
 * @returns {{element: HTMLElement, nodes: SVGElement[]}}
 */
function tree(calls) {
  const centre = (/** @type {Call} */ call) => [(call.x + 0.5) * ACROSS, (call.depth + 0.5) * DOWN];
  const parents = new Map(calls.flatMap((call) => call.children.map((child) => [child, call])));
  const nodes = calls.map((call) => {
    const [x, y] = centre(call);
    const [x1, y1] = centre(parents.get(call) ?? call);
    return svg(
      "g",
      {},
      parents.has(call) && svg("line", { x1, y1: y1 + 12, x2: x, y2: y - 12 }),
      svg("rect", {
        x: x - 28,
        y: y - 12,
        width: 56,
        height: 24,
        rx: call.saved === undefined ? 3 : 12,
      }),
      svg("text", { x, y }, `${call.saved === undefined ? "" : "✓"}${call.row},${call.col}`),
    );
  });
  const width = (Math.max(...calls.map((call) => call.x)) + 1) * ACROSS;
  const height = (Math.max(...calls.map((call) => call.depth)) + 1) * DOWN;
  const label = "The tree of calls. Rounded, ticked calls were answered by the memo.";
  // It shrinks a little to fit, and scrolls beyond that.
  const style = `width:clamp(${0.75 * width}px,100%,${width}px)`;
  const drawing = svg(
    "svg",
    { viewBox: `0 0 ${width} ${height}`, style, role: "img", "aria-label": label },
    ...nodes,
  );
  return { element: el("div", { class: "tree", tabindex: 0 }, drawing), nodes };
}

/** @type {import("#pictures/index").Painter} */
export function memoPicture(run) {
  const { element, paint } = board(run.rooms, "The memo");
  const calls = callsOf(run.steps);
  const drawn = tree(calls);
  const stack = el("ol", { class: "slots stack", "aria-label": "The call stack" });
  const [made, hits, saved] = [tally("calls"), tally("memo hits"), tally("calls saved")];
  const tallies = el("div", { class: "tallies" }, made.element, hits.element, saved.element);
  return {
    board: element,
    aside: el(
      "div",
      {},
      el("h3", {}, "The calls"),
      drawn.element,
      tallies,
      el("h3", {}, "The stack"),
      stack,
    ),
    opening: NEED,
    key: "Underlined rooms are waiting on the stack. In the tree, ✓ marks a memo hit: nothing grows below it.",
    draw(taken) {
      const begun = calls.filter((call) => call.begins < taken);
      const open = begun.filter((call) => call.ends >= taken);
      const answered = begun.filter((call) => call.ends < taken && call.saved !== undefined);
      const current = begun.find((call) => call.begins === taken - 1 || call.ends === taken - 1);

      const { looks, filled } = replay(run, taken);
      for (const { row, col } of open) looks[row][col].mark ??= "held";
      if (current) looks[current.row][current.col].mark = "write";
      paint((row, col) => looks[row][col]);

      stack.replaceChildren(...open.map(({ row, col }) => el("li", {}, `${row},${col}`)));
      made.set(begun.length);
      hits.set(answered.length);
      saved.set(answered.reduce((sum, call) => sum + (call.saved ?? 0), 0));
      calls.forEach((call, index) => {
        const done = call.saved === undefined ? "done" : "hit";
        const state =
          call.begins >= taken
            ? "future"
            : call === current
              ? "now"
              : call.ends >= taken
                ? "open"
                : done;
        if (drawn.nodes[index].dataset.state !== state) drawn.nodes[index].dataset.state = state;
      });
      if (current) reveal(drawn.element, drawn.nodes[calls.indexOf(current)]);
      return filled + open.length;
    },
  };
}
