// What the board and the editor's fields share: a table of rooms, numbered along two sides.

import { el } from "#dom";

/** @typedef {import("#pane").Pair} Pair */

/** The space that the numbers and the marks for more rooms take, in pixels. */
export const MARGIN = /** @type {Pair} */ ([22, 28]);

/**
 * @param {Pair} count
 * @param {Pair} first
 * @param {Pair} shown
 * @param {(row: number, col: number) => HTMLElement} cell
 * @returns {HTMLElement}
 */
export function table(count, first, shown, cell) {
  const [rows, cols] = [0, 1].map((axis) =>
    Array.from({ length: shown[axis] }, (_, index) => first[axis] + index),
  );
  /** The last number in sight has dots after it if more follow. */
  const head = (/** @type {0 | 1} */ axis, /** @type {number} */ index) => {
    const hasMore = index === first[axis] + shown[axis] - 1 && index < count[axis] - 1;
    const role = axis ? "columnheader" : "rowheader";
    return el("div", { role, class: hasMore && "more" }, String(index));
  };
  const line = (/** @type {HTMLElement[]} */ ...cells) => el("div", { role: "row" }, ...cells);
  return el(
    "div",
    { role: "rowgroup" },
    line(el("div", { role: "gridcell" }), ...cols.map((col) => head(1, col))),
    ...rows.map((row) => line(head(0, row), ...cols.map((col) => cell(row, col)))),
  );
}

/**
 * Where a key moves the cursor, if it is one that does.
 * @param {KeyboardEvent} event
 * @param {Pair} at
 * @param {Pair} count
 * @returns {Pair | undefined}
 */
export function moved({ key, altKey, metaKey, shiftKey }, [row, col], [rows, cols]) {
  /** @type {Record<string, Pair>} */
  const moves = {
    ArrowUp: [Math.max(row - 1, 0), col],
    ArrowDown: [Math.min(row + 1, rows - 1), col],
    ArrowLeft: [row, Math.max(col - 1, 0)],
    ArrowRight: [row, Math.min(col + 1, cols - 1)],
    Home: [0, 0],
    End: [rows - 1, cols - 1],
  };
  return altKey || metaKey || shiftKey ? undefined : moves[key];
}

const ruler = /** @type {CanvasRenderingContext2D} */ (el("canvas").getContext("2d"));
ruler.font = `700 100px ${getComputedStyle(document.body).fontFamily}`;
const widestDigit = Math.max(...[..."0123456789"].map((digit) => ruler.measureText(digit).width));
/** @type {Record<number, number>} */
const widths = {};

/**
 * How wide the longest line of a text is in bold, as a multiple of its font's size.
 * @param {string} text
 * @returns {number}
 */
export function ems(text) {
  let [widest, width] = [0, 0];
  for (let index = 0; index < text.length; index++) {
    const code = text.charCodeAt(index);
    widths[code] ??= /\d/.test(text[index]) ? widestDigit : ruler.measureText(text[index]).width;
    width = text[index] === "\n" ? 0 : width + widths[code];
    widest = Math.max(widest, width);
  }
  return widest / 100;
}
