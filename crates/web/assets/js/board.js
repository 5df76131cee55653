// A dungeon as a table. Every mark has a border style or a sign, as well as a colour.

import { el, plain, reveal, signed } from "#dom";

/**
 * How one room looks: its large text, its mark, and the side by which a route leaves it.
 * @typedef {{text?: string, mark?: keyof typeof SPOKEN, exit?: "right" | "down"}} Look
 * @typedef {{element: HTMLElement, paint: (look: (row: number, col: number) => Look | undefined) => void}} Board
 */

const SPOKEN = {
  write: "current",
  read: "being read",
  route: "on the route",
  dead: "he dies here",
  ghost: "no longer held",
  held: "held",
};

/**
 * @param {import("#types").Grid} rooms
 * @param {string} label
 * @param {(row: number, col: number) => void} [pick] Makes each room a button.
 * @returns {Board}
 */
export function board(rooms, label, pick) {
  const heads = rooms[0].map((_, col) => el("th", { scope: "col" }, String(col)));
  const table = el("table", { "aria-label": label }, el("tr", {}, el("td"), ...heads));
  const cells = rooms.map((values, row) => {
    const line = table.appendChild(el("tr", {}, el("th", { scope: "row" }, String(row))));
    return values.map((room, col) => {
      const [text, spoken] = [el("span", { class: "text" }), el("span", { class: "spoken" })];
      const parts = [el("span", { class: "room" }, signed(room)), text, spoken];
      const face = pick
        ? el("button", { type: "button", onclick: () => pick(row, col) }, ...parts)
        : el("div", {}, ...parts);
      face.className = `cell ${room < 0 ? "demon" : room > 0 ? "potion" : "empty"}`;
      // Nearer the start is on top, so that no arrow is hidden by the room that it points to.
      face.style.zIndex = String(rooms.length + values.length - row - col);
      line.append(el("td", {}, face));
      return { face, text, spoken, shown: "" };
    });
  });

  const side = Math.max(rooms.length, rooms[0].length);
  const size = side <= 5 ? "large" : side <= 10 ? "medium" : "small";
  const element = el(
    "div",
    { class: `board ${size}`, tabindex: 0, role: "group", "aria-label": label },
    table,
  );

  // Rooms are as wide as the longest health from the start, so that nothing moves as they fill.
  const greatest = Math.max(...rooms.flat().map(Math.abs)) * (rooms.length + rooms[0].length);
  element.style.setProperty("--characters", String(String(greatest).length + 1));

  element.style.setProperty("--cols", String(rooms[0].length));

  /** @type {Board["paint"]} */
  function paint(look) {
    /** @type {Element | undefined} */
    let current;
    cells.forEach((line, row) =>
      line.forEach((cell, col) => {
        const { text = "", mark, exit } = look(row, col) ?? {};
        const shown = `${text}|${mark}|${exit}`;
        if (shown === cell.shown) return;
        cell.shown = shown;
        cell.text.textContent = text;
        cell.spoken.textContent = mark ? `, ${SPOKEN[mark]}` : "";
        Object.assign(cell.face.dataset, { mark: mark ?? "", exit: exit ?? "" });
        if (mark === "write") current = cell.face;
      }),
    );
    if (current) reveal(element, current);
  }
  return { element, paint };
}

/**
 * The looks of a route, each room showing its health if it has one and he has not died before it.
 * @param {[row: number, col: number, health?: number][]} walk
 * @returns {(row: number, col: number) => Look | undefined}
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
