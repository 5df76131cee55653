// The tree of a recursion's calls.

import { el, svg } from "#dom";
import { pane } from "#pane";

const [DOWN, ACROSS] = [38, 60];
/** It shrinks this far to fit, and scrolls beyond that. */
const SMALLEST = 0.8;

/**
 * One call: the steps at which it begins and ends, and its place in the tree.
 * @typedef {{
 *   row: number, col: number, begins: number, ends: number, saved?: number, isRepeat?: boolean,
 *   x: number, depth: number, parent?: Call, children: Call[]
 * }} Call
 */

/**
 * Leaves take the next free column, and every other call stands over the middle of its children.
 * @param {{kind: string, row?: number, col?: number, saved?: number}[]} steps
 * @returns {Call[]}
 */
export function callsOf(steps) {
  /** @type {Call[][]} */
  const [all, open] = [[], []];
  let leaves = 0;
  steps.forEach((step, index) => {
    if (step.kind === "call") {
      const [{ row = 0, col = 0 }, parent] = [step, open.at(-1)];
      const call = {
        row,
        col,
        begins: index,
        ends: 0,
        x: 0,
        depth: open.length,
        parent,
        children: [],
      };
      parent?.children.push(call);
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
 * @param {string} label
 * @returns {{element: HTMLElement, draw: (taken: number, current?: Call) => void}}
 */
export function tree(calls, label) {
  const element = el("div", { class: "tree", tabindex: 0, role: "img", "aria-label": label });
  /** @type {import("#pane").Pair} */
  const count = [
    Math.max(...calls.map((it) => it.depth)) + 1,
    Math.max(...calls.map((it) => it.x)) + 1,
  ];
  let [taken, scale] = [0, 1];
  /** @type {Call | undefined} */
  let current;

  /** @type {(call: Call, isInSight: boolean) => SVGElement} */
  function node(call, isInSight) {
    const centre = (/** @type {Call} */ it) => [(it.x + 0.5) * ACROSS, (it.depth + 0.5) * DOWN];
    const [[x, y], [x1, y1]] = [centre(call), centre(call.parent ?? call)];
    const isHit = call.saved !== undefined;
    const [sign, ended] = isHit ? ["✓", "hit"] : call.isRepeat ? ["↻", "repeat"] : ["", "done"];
    const state = call === current ? "now" : call.ends >= taken ? "open" : ended;
    return svg(
      "g",
      { "data-state": state },
      call.parent && svg("line", { x1, y1: y1 + 12, x2: x, y2: y - 12 }),
      isInSight && svg("rect", { x: x - 28, y: y - 12, width: 56, height: 24, rx: isHit ? 12 : 3 }),
      isInSight && svg("text", { x, y }, `${sign}${call.row},${call.col}`),
    );
  }

  const sight = pane(element, {
    count: () => count,
    least: () => [count[0] * DOWN * SMALLEST + 1, count[1] * ACROSS * SMALLEST + 1],
    measure([height, width]) {
      const fitting = Math.min(height / (count[0] * DOWN), width / (count[1] * ACROSS));
      scale = Math.max(SMALLEST, Math.min(fitting - 0.001, 1.4));
      return { cell: [DOWN * scale, ACROSS * scale], margin: [0, 0] };
    },
    draw([top, left], [rows, cols]) {
      const [bottom, right] = [top + rows - 1, left + cols - 1];
      const nodes = calls.flatMap((call) => {
        const { x, depth, begins, parent = call } = call;
        const isNear = depth >= top && depth <= bottom + 1 && begins < taken;
        if (!isNear || Math.max(x, parent.x) < left || Math.min(x, parent.x) > right) return [];
        return [node(call, x >= left && x <= right && depth <= bottom)];
      });
      const viewBox = [left * ACROSS, top * DOWN, cols * ACROSS, rows * DOWN].join(" ");
      return svg(
        "svg",
        { viewBox, width: cols * ACROSS * scale, height: rows * DOWN * scale },
        ...nodes,
      );
    },
  });
  return {
    element,
    draw(...moment) {
      [taken, current] = moment;
      const { depth, x } = current ?? calls[0];
      sight.show([depth, Math.floor(x)], [depth, Math.ceil(x)]);
    },
  };
}
