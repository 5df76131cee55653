// A box that scrolls by whole cells, as a spreadsheet does. It draws only those in sight, so a large
// picture costs no more than a small one, and no number is ever half hidden.

import { el } from "#dom";

/** Room for a scroll bar. */
const BAR = 16;
const LEAST = ["--least-high", "--least-wide"];

/** @typedef {[down: number, across: number]} Pair */
/** @typedef {{cell: Pair, margin: Pair}} Metrics In pixels. The margin is what is not cells. */

/** @type {(make: (axis: 0 | 1) => number) => Pair} */
const both = (make) => [make(0), make(1)];

/**
 * @param {HTMLElement} element
 * @param {{
 *   count: () => Pair, measure: (room: Pair) => Metrics, draw: (first: Pair, shown: Pair) => Element,
 *   drawn?: () => void, least?: () => Pair
 * }} picture `least` is the size in which all of it is in sight. The styles lay the page out by that.
 * @returns {{resize: () => void, show: (from?: Pair, to?: Pair) => void}}
 */
export function pane(element, { count, measure, draw, drawn, least }) {
  const content = el("div", { class: "in-sight" });
  const extent = el("div", {}, content);
  element.classList.add("pane");
  element.append(extent);

  /** @type {Pair[]} */
  let [room, cell, first, shown] = Array(4).fill([0, 0]);
  /** @type {[from: Pair, to: Pair] | undefined} */
  let wanted;
  let scrolling = 0;

  function redraw() {
    content.replaceChildren(draw(first, shown));
    drawn?.();
  }

  function resize() {
    least?.().forEach((size, axis) => element.style.setProperty(LEAST[axis], `${size}px`));
    if (!room[0]) return;
    const metrics = measure(room);
    cell = metrics.cell;
    /** @type {(axis: number, hasBar: boolean) => number} */
    const fitting = (axis, hasBar) =>
      Math.floor((room[axis] - (hasBar ? BAR : 0) - metrics.margin[axis]) / cell[axis]);
    // The bar of one axis takes its room from the other.
    const overflows = (/** @type {number} */ axis) => fitting(axis, false) < count()[axis];
    const scrolls = (/** @type {number} */ axis) =>
      fitting(axis, overflows(1 - axis)) < count()[axis];
    shown = both((axis) => Math.max(1, Math.min(count()[axis], fitting(axis, scrolls(1 - axis)))));
    const beyond = both((axis) => (count()[axis] - shown[axis]) * cell[axis]);
    extent.style.height = `calc(100% + ${beyond[0]}px)`;
    extent.style.width = `calc(100% + ${beyond[1]}px)`;
    show(...(wanted ?? []));
  }

  /** Redraws it with these cells in sight, and their neighbours too if there is room. */
  function show(/** @type {Pair | undefined} */ from = undefined, to = from) {
    wanted = from && to && [from, to];
    if (!room[0]) return;
    first = both((axis) => {
      let start = first[axis];
      if (from && to) {
        const spare = shown[axis] - (to[axis] - from[axis] + 1);
        const [ahead, behind] = [Number(spare >= 1), Number(spare >= 2)];
        // Jumping to the middle moves the picture less often than creeping along does.
        if (from[axis] - behind < start || to[axis] + ahead >= start + shown[axis])
          start = from[axis] - Math.trunc(spare / 2);
      }
      return Math.max(0, Math.min(start, count()[axis] - shown[axis]));
    });
    // Scrolling at once would lay the page out again for each pane.
    scrolling ||= requestAnimationFrame(() => {
      scrolling = 0;
      element.scrollTo(first[1] * cell[1], first[0] * cell[0]);
    });
    redraw();
  }

  element.addEventListener("scroll", () => {
    const scrolled = [element.scrollTop, element.scrollLeft];
    const now = both((axis) =>
      Math.max(0, Math.min(Math.round(scrolled[axis] / cell[axis]), count()[axis] - shown[axis])),
    );
    if (scrolling || String(now) === String(first)) return;
    [first, wanted] = [now, undefined];
    redraw();
  });
  new ResizeObserver(([{ borderBoxSize }]) => {
    room = [borderBoxSize[0].blockSize, borderBoxSize[0].inlineSize];
    resize();
  }).observe(element, { box: "border-box" });
  resize();
  return { resize, show };
}

/** @type {(pane: HTMLElement) => Pair} */
export const leastOf = ({ style }) =>
  both((axis) => parseFloat(style.getPropertyValue(LEAST[axis])));
