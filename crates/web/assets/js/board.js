// A dungeon, scaled to its box. Every mark has a border style or a sign, as well as a colour.

import { el, plain, signed } from "#dom";
import { MARGIN, ems, moved, table } from "#grid";
import { pane } from "#pane";

/**
 * How one room looks: its large text, its mark, the side by which a route leaves it, and whether
 * one point less dies in it.
 * @typedef {{text?: string, mark?: keyof typeof SPOKEN, exit?: "right" | "down", fatal?: boolean}} Look
 * @typedef {(row: number, col: number) => Look | undefined} Looks
 * @typedef {import("#pane").Pair} Pair
 *
 * `paint` keeps the rooms that are being written in sight, or else the room `focus`.
 * @typedef {{element: HTMLElement, paint: (looks: Looks, focus?: Pair) => void}} Board
 */

const SPOKEN = {
  write: "current",
  read: "being read",
  route: "on the route",
  dead: "he dies here",
  ghost: "no longer held",
  held: "held",
};

/** Sizes of the large text, in pixels. A board that does not fit with the smallest scrolls. */
const [LARGEST, SMALLEST] = [40, 12];

/** The rows and columns to keep in sight then: a diagonal of the wavefront, and its exits. */
const PART = 9;

let boards = 0;

/**
 * @param {import("#data").Grid} rooms
 * @param {string} label
 * @param {{pick?: (row: number, col: number) => void, lines?: number, longest?: string}} options
 *   `pick` is called when a room is clicked, or chosen with Enter. `lines` and `longest` tell how
 *   much text to expect, so that the rooms need not grow as they fill.
 * @returns {Board}
 */
export function board(rooms, label, { pick, lines = 1, longest } = {}) {
  /** @type {Pair} */
  const count = [rooms.length, rooms[0].length];
  const values = [Math.min, Math.max].map((end) => end(...rooms.map((row) => end(...row))));
  const roomEms = Math.max(...values.map((room) => ems(signed(room))));
  let textEms = ems(longest ?? String(Math.max(...values.map(Math.abs)) * 2));
  /** @type {Looks} */
  let looks = () => undefined;
  /** @type {Pair} */
  let cursor = [0, 0];

  const id = `cursor-${boards++}`;
  const element = el("div", {
    class: `board ${pick ? "pickable" : ""}`,
    role: "grid",
    tabindex: 0,
    "aria-label": label,
    onkeydown: (event) => press(/** @type {KeyboardEvent} */ (event)),
  });

  /** @type {(size: number) => {small: number, large: number, cell: Pair}} */
  function sizes(size) {
    const small = Math.max(size * 0.64, 10.5);
    const large = longest ? Math.max(size * 0.64, 11) : size;
    const frame = 9 + size * 0.3;
    const [height, width] = [small + large * lines, Math.max(small * roomEms, large * textEms)];
    const side = (/** @type {number} */ inside) => Math.ceil(Math.max(inside + frame, size * 2.7));
    return { small, large, cell: [side(height * 1.1 - 4.5), side(width)] };
  }

  /** @type {(room: Pair) => import("#pane").Metrics} */
  function measure(room) {
    /** @type {(size: number, wanted: Pair) => boolean} */
    const fits = (size, wanted) =>
      sizes(size).cell.every((side, axis) => side * wanted[axis] + MARGIN[axis] <= room[axis]);
    // If it has to scroll anyway, a part of it is shown, and larger.
    const wanted = fits(SMALLEST, count)
      ? count
      : /** @type {Pair} */ (count.map((it) => Math.min(it, PART)));
    let size = wanted === count ? LARGEST : 18;
    while (size > SMALLEST && !fits(size, wanted)) size--;
    const { small, large, cell } = sizes(size);
    for (const [name, value] of Object.entries({
      size,
      small,
      large,
      high: cell[0],
      wide: cell[1],
    }))
      element.style.setProperty(`--${name}`, `${value}px`);
    return { cell, margin: MARGIN };
  }

  /** @type {(row: number, col: number) => HTMLElement} */
  function cell(row, col) {
    const room = rooms[row][col];
    const { text, mark, exit, fatal } = looks(row, col) ?? {};
    const isCursor = row === cursor[0] && col === cursor[1];
    if (isCursor) element.setAttribute("aria-activedescendant", id);
    const spoken = [mark && SPOKEN[mark], fatal && "one point less dies here"].filter(Boolean);
    return el(
      "div",
      {
        role: "gridcell",
        id: isCursor && id,
        class: `cell ${room < 0 ? "demon" : room > 0 ? "potion" : ""} ${fatal ? "fatal" : ""}`,
        "data-room": `${row},${col}`,
        "data-mark": mark ?? false,
        "data-exit": exit ?? false,
        onclick: () => choose([row, col]),
      },
      el("span", { class: "room" }, signed(room)),
      text && el("span", { class: "text" }, text),
      spoken.length > 0 && el("span", { class: "spoken" }, `, ${spoken.join(", ")}`),
    );
  }

  const sight = pane(element, {
    count: () => count,
    measure,
    least() {
      const [high, wide] = sizes(SMALLEST).cell;
      return [high * count[0] + MARGIN[0], wide * count[1] + MARGIN[1]];
    },
    draw(first, shown) {
      element.removeAttribute("aria-activedescendant");
      return table(count, first, shown, cell);
    },
  });

  /** @param {Pair} at */
  function choose(at) {
    cursor = at;
    pick?.(...at);
  }

  /** @param {KeyboardEvent} event */
  function press(event) {
    const to = moved(event, cursor, count);
    if (event.defaultPrevented) return;
    if (to) sight.show((cursor = to));
    else if (pick && ["Enter", " "].includes(event.key)) choose(cursor);
    else return;
    event.preventDefault();
  }

  /** @type {Board["paint"]} */
  function paint(wanted, focus) {
    looks = wanted;
    /** @type {Pair[]} */
    const current = [];
    const before = textEms;
    rooms.forEach((line, row) =>
      line.forEach((_, col) => {
        const { text, mark } = looks(row, col) ?? {};
        if (mark === "write") current.push([row, col]);
        if (text) textEms = Math.max(textEms, ems(text));
      }),
    );
    if (textEms > before) sight.resize();
    if (!current.length && focus) current.push(focus);
    if (!current.length) return sight.show();
    cursor = current[0];
    /** @type {(end: (...all: number[]) => number) => Pair} */
    const corner = (end) => [
      end(...current.map((at) => at[0])),
      end(...current.map((at) => at[1])),
    ];
    sight.show(corner(Math.min), corner(Math.max));
  }
  return { element, paint };
}

/**
 * The looks of a route, each room showing its health if it has one and he has not died before it.
 * @param {[row: number, col: number, health?: number][]} walk
 * @returns {Looks}
 */
export function routeLooks(walk) {
  const death = walk.findIndex(([, , health]) => health !== undefined && health < 1);
  return (row, col) => {
    const [stop, next] = [walk[row + col], walk[row + col + 1]];
    if (stop?.[0] !== row) return undefined;
    const health = death >= 0 && row + col > death ? undefined : stop[2];
    const dead = health !== undefined && health < 1;
    return {
      text: health === undefined ? "" : `${dead ? "✕" : "♥"}${plain(health)}`,
      mark: dead ? "dead" : "route",
      exit: next && (next[0] === row ? "right" : "down"),
    };
  };
}
