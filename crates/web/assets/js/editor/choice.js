// One reading of a pasted text, as a button that shows its size and its rooms.

import { el } from "#dom";

/** The most rows or columns that are shown. Of more, those in the middle are left out. */
const SHOWN = 5;

/**
 * The ends of a list, where readings differ.
 * @type {<T>(items: T[], gap: T) => T[]}
 */
const ends = (items, gap) =>
  items.length > SHOWN ? [...items.slice(0, SHOWN - 2), gap, ...items.slice(-1)] : items;

/**
 * @param {import("#engine").Reading} reading
 * @param {() => void} onclick
 * @returns {HTMLButtonElement}
 */
export function choiceButton({ rooms, count }, onclick) {
  const size = `${rooms.length} × ${rooms[0].length}`;
  const rows = rooms.map((row) => ends(row.map(String), "…"));
  const cells = ends(rows, Array(rows[0].length).fill("⋮")).flat();
  const grid = el("span", { class: "rooms" }, ...cells.map((cell) => el("span", {}, `${cell} `)));
  grid.style.setProperty("--cols", String(rows[0].length));
  const label = count > 1 ? `First of ${count}: ${size} ` : `${size} `;
  return el("button", { type: "button", onclick }, el("b", {}, label), grid);
}
